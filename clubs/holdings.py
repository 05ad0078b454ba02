from collections.abc import Collection
from typing import Any

from django.db.models import Q

from accounts.holdings import Holdings, shared_by
from accounts.models import Player
from clubs.models import Card, Member
from clubs.roster import joining, leaving
from common.names import is_retired
from events.models import Entrant, Pairing
from rooms.models import Block, Challenge, Room


class ClubHoldings(Holdings):
    """It goes before the other apps', so what it withholds from a card they do not move."""

    def shared(self, guest: Player, account: Player) -> set[str]:
        """Play with strangers that is still going on stays with the guest."""
        if not account.is_member:
            return set()
        places = Entrant.objects.filter(player=guest, event__ending="")
        boards = Pairing.objects.filter(Q(white__in=places) | Q(black__in=places))
        rooms = Room.objects.seating(guest).still_open().select_related("round")
        return {
            *places.values_list("event", flat=True),
            *boards.exclude(room=None).values_list("room", flat=True),
            *(room.code for room in rooms if _is_under_way(room)),
        }

    def move(self, guest: Player, account: Player) -> None:
        if account.is_member:  # each of these would show a stranger the member's name
            idle = (
                Room.objects.seating(guest).still_open().exclude(pk__in=shared_by(guest, account))
            )
            leaving.close_rooms(idle)
            Challenge.objects.filter(Q(poster=guest) | Q(opponent=guest)).delete()
            Block.objects.filter(blocked=guest).delete()
        elif guest.is_member:
            Card.objects.filter(member__player=guest).delete()
            guest.memberships.update(player=account)

    def export(self, player: Player) -> dict[str, Any]:
        memberships = player.memberships.select_related("club", "card")
        return {
            "clubs": list(map(_exported, memberships)),
            "clubs_coached": list(player.coaching.values_list("club__name", flat=True)),
        }

    def rename(self, player: Player, old_names: Collection[str]) -> None:
        """The listed name stays unless it is retired, so that the coach's list still matches."""
        for member in player.memberships.select_related("club"):
            if player.is_member:
                joining.require_no_namesake(member, player.name)
            if is_retired(member.listed_as):
                member.listed_as = player.name
                member.save(update_fields=["listed_as"])

    def erase(self, player: Player) -> None:
        for member in player.memberships.select_related("club"):
            leaving.leave(member=member)
        for coach in player.coaching.select_related("club"):
            if leaving.is_last(coach):
                leaving.close(club=coach.club)
            else:
                leaving.step_down(coach=coach)


def _is_under_way(room: Room) -> bool:
    return bool(room.round and (not room.round.is_over or room.round.awaits_second_leg))


def _exported(member: Member) -> dict[str, Any]:
    return {
        "club": member.club.name,
        "listed_as": member.listed_as or None,
        "joined": member.joined_at,
        "last_visit": member.seen_at,
        "card_made": member.card.made_at if hasattr(member, "card") else None,
    }
