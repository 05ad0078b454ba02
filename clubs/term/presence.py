"""Who is at the club just now, and what they are doing."""

from dataclasses import dataclass
from datetime import timedelta

from django.db import models
from django.db.models import F, Q
from django.utils import timezone
from django.utils.translation import pgettext_lazy

from accounts.models import Player
from clubs.access import SEEN_EVERY
from clubs.models import Club, Member
from events.models import Entrant, Event
from events.running import entries
from games.models import Round
from rooms.challenges import posting
from rooms.models import Challenge, Presence

# A visit is noted only so often, and a page that is open asks for news every ten seconds.
HERE_FOR = SEEN_EVERY + timedelta(seconds=15)


class Doing(models.TextChoices):
    FREE = "free", pgettext_lazy("what a member is doing", "Free")
    PRACTISING = "practising", pgettext_lazy("what a member is doing", "Practising")
    PLAYING = "playing", pgettext_lazy("what a member is doing", "Playing")
    IN_EVENT = "in_event", pgettext_lazy("what a member is doing", "In an event")


@dataclass(frozen=True)
class Clubmate:
    player_id: int
    name: str
    doing: Doing
    room: str  # where they can be watched, if anywhere

    @property
    def can_be_challenged(self) -> bool:
        """A round against the computer can wait."""
        return self.doing in (Doing.FREE, Doing.PRACTISING)


def here(club: Club) -> list[Clubmate]:
    """By name. What an account does outside the club is never shown."""
    rooms = _rooms_by_player(club)
    entrants = Entrant.objects.filter(
        event__circle=club.code, event__status=Event.Status.RUNNING, state=Entrant.State.PLAYING
    )
    entered = set(entrants.exclude(player=None).values_list("player", flat=True))
    at_home = Round.objects.in_play().filter(
        owner__circle=club.code, attended_until__gt=timezone.now()
    )
    practising = set(at_home.values_list("owner", flat=True))

    def doing(player_id: int) -> Doing:
        if player_id in entered:
            return Doing.IN_EVENT
        if player_id in rooms:
            return Doing.PLAYING
        return Doing.PRACTISING if player_id in practising else Doing.FREE

    # A card's place in an event does not show that they are here: they may have signed out.
    is_busy = Q(player__in={*rooms, *practising}) | Q(player__in=entered, card=None)
    present = club.members.filter(Q(seen_at__gt=timezone.now() - HERE_FOR) | is_busy)
    mates = [
        Clubmate(each.player_id, each.name, doing(each.player_id), rooms.get(each.player_id, ""))
        for each in present.select_related("player__user")
        if not each.player.suspended_for
    ]
    return sorted(mates, key=lambda mate: (mate.name.casefold(), mate.player_id))


def note_left(player: Player) -> None:
    """They have signed out, so nobody should wait to see their last visit grow old."""
    gone = timezone.now() - HERE_FOR
    Member.objects.filter(player=player, seen_at__gt=gone).update(seen_at=gone)
    posting.withdraw_all(player, Challenge.objects.all())
    entries.sit_out_of_arenas(player)


def _rooms_by_player(club: Club) -> dict[int, str]:
    """Those who are at their own board. A round that both walked away from keeps nobody busy."""
    sockets = Presence.objects.filter(
        Q(player_id=F("room__host")) | Q(player_id=F("room__guest")),
        is_open=True,
        seen_at__gte=Presence.fresh_since(),
        room__circle=club.code,
        room__round__ending="",
    )
    rows = sockets.order_by("room__opened_at").values_list("player_id", "room")
    return {player_id: room for player_id, room in rows if player_id}
