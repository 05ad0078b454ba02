"""What awaits a player elsewhere on the site. It is read afresh each time, and never stored."""

from collections.abc import Callable
from datetime import timedelta
from typing import Literal, TypedDict

from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from accounts.circles import circles_of
from accounts.models import Player
from common.stand_ins import shown_name
from games.formats import catalog
from rooms.challenges import listing
from rooms.models import Challenge, Room, other_seat

# Each says whether its app may seat this player at any moment.
SEATERS: list[Callable[[Player], bool]] = []

_QUIET_AFTER = timedelta(minutes=10)


class Notice(TypedDict):
    key: str  # "Not now" puts off this one alone
    headline: str
    detail: str
    action: str
    url: str


# Each gives what a player's circles offer them, apart from what the page at this path shows.
OFFERS: list[Callable[[Player, str], list[Notice]]] = []


class News(TypedDict):
    notices: list[Notice]  # the most pressing first
    outlook: Literal["soon", "perhaps", "none"]  # for more, which sets how often a page asks
    games: str  # changes whenever one of their games does


def for_player(player: Player | None, *, at: str) -> News:
    """`at` is the path of the page that they are on."""
    if player is None:
        return {"notices": [], "outlook": "none", "games": ""}
    rooms = Room.objects.seating(player).order_by()
    unfinished = Q(round=None) | Q(round__ending="") | Q(round__leg=1)
    in_use = rooms.still_open().filter(unfinished).select_related("round").order_by("-changed_at")
    elsewhere = [room for room in in_use if room.get_absolute_url() != at]
    notices = _boards([room for room in elsewhere if room.is_live], player)
    has_a_circle = bool(circles_of(player))
    # Only another live board is worth interrupting a live round for.
    if not any(room.is_live and room.round for room in in_use if room not in elsewhere):
        notices += _challenges(player, at)
        if has_a_circle:
            notices += [notice for offered in OFFERS for notice in offered(player, at)]
        notices += _boards([room for room in elsewhere if not room.is_live], player)
    games = " ".join(
        f"{room.version}:{room.round_id}:{room.round and room.round.version}" for room in in_use
    )
    if any(map(_is_lively, elsewhere)) or any(may_seat(player) for may_seat in SEATERS):
        return {"notices": notices, "outlook": "soon", "games": games}
    posted = Challenge.objects.filter(poster=player).order_by()
    dealings = rooms.values("format").union(posted.values("format"), all=True)
    may_hear = has_a_circle or dealings.exists()
    return {"notices": notices, "outlook": "perhaps" if may_hear else "none", "games": games}


def _is_lively(room: Room) -> bool:
    """Someone may join it, or move in it, at any moment."""
    return room.is_live and timezone.now() - (room.round or room).changed_at < _QUIET_AFTER


def _boards(rooms: list[Room], player: Player) -> list[Notice]:
    """Only the first is shown, so those where it is their turn come before those that are new."""
    rooms = sorted(rooms, key=lambda room: not (room.round and room.round.is_turn_of(player.pk)))
    return [notice for room in rooms if (notice := _board(room, player))]


def _board(room: Room, player: Player) -> Notice | None:
    round, seat = room.round, room.seat_of(player.pk)
    if round is None or round.is_over or seat is None:
        return None
    is_their_turn = round.is_turn_of(player.pk)
    is_new = room.is_live and round.own_moves <= is_their_turn  # they have yet to move
    if not (is_new or is_their_turn):
        return None
    about = {
        "game": catalog.named_format(room.terms.format).name,
        "opponent": shown_name(room.name_in(other_seat(seat))),
    }
    return {
        "key": f"{round.pk}:{round.version}",
        "headline": _("Your board is ready") if is_new else _("It is your turn"),
        # Translators: the name of a game, and the name of the other player.
        "detail": _("%(game)s against %(opponent)s") % about,
        "action": pgettext("go to the board", "Play"),
        "url": room.get_absolute_url(),
    }


def _challenges(player: Player, at: str) -> list[Notice]:
    return [
        {
            "key": f"challenge:{each['id']}",
            "headline": _("%(name)s challenges you") % {"name": shown_name(each["poster"]["name"])},
            "detail": f"{each['words']['game']} · {each['words']['pace']}",
            "action": pgettext("reply to a challenge", "Answer"),
            "url": each["url"],
        }
        for each in reversed(listing.invitations(player, unless_shown_at=at))
    ]
