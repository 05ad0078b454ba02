"""What becomes of a club's events and challenges when someone leaves it, or it closes."""

from typing import Any

from accounts.models import Player
from clubs.models import Club, Leaver, Member
from clubs.term import events
from common.stand_ins import StandIn
from events.models import Entrant
from events.running import entries, lifecycle, tickets
from events.running.changes import changing
from rooms.challenges import posting
from rooms.models import Block, Challenge


def remove_member(member: Member, **kwargs: Any) -> None:
    """Their name goes, and their opponents keep what they scored."""
    places = Entrant.objects.filter(event__circle=member.club_id, player=member.player_id)
    if past := list(places.filter(event__ended_terms__isnull=False)):
        Leaver.objects.create(club=member.club, joined_at=member.joined_at).places.set(past)
    for entrant in places:
        with changing(entrant.event_id) as event:
            event.entrants.filter(pk=entrant.pk).update(name=StandIn.DELETED)
            tickets.give_up(event, entrant)
    let_go(member.club, member.player)


def let_go(club: Club, player: Player) -> None:
    """Nobody in the club is paired with them again, or left waiting for them."""
    places = Entrant.objects.filter(event__in=events.unfinished(club), player=player)
    for entrant in places.exclude(state=Entrant.State.REMOVED):
        with changing(entrant.event_id) as event:
            entries.put_in_state(event, entrant, Entrant.State.WITHDRAWN)
    posting.withdraw_all(player, Challenge.objects.filter(circle=club.code))
    # Their list of blocked players would go on showing a member's name.
    Block.objects.filter(blocker=player, blocked__circle=club.code).delete()


def close_club(club: Club, **kwargs: Any) -> None:
    for code in events.of(club).order_by("pk").values_list("pk", flat=True):
        with changing(code) as event:
            lifecycle.call_off(event)
    events.of(club).delete()
    Challenge.objects.filter(circle=club.code).delete()
