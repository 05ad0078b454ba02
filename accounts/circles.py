"""Whom a card's member may meet, and who may see them.

A circle is a club as the apps below `clubs` know it: only its code. A card's member never leaves
their circle. Coaches, and accounts that have joined, are in it too, but go everywhere else as well.
"""

from collections.abc import Callable, Iterable

from django.utils.translation import gettext

from accounts.models import Player
from common.refusals import Forbidden

OPEN = ""  # in place of a circle, for whatever belongs to no club

# Each gives the circles that an account is in.
FINDERS: list[Callable[[Player], Iterable[str]]] = []


def circles_of(player: Player | None) -> set[str]:
    if player and player.is_member:
        return {player.circle}
    if player and player.user_id:
        return {circle for find in FINDERS for circle in find(player)}
    return set()


def may_see(viewer: Player | None, player: Player | None) -> bool:
    """Whether a page may show this player's name or play to the viewer."""
    return not (player and player.is_member) or player.circle in circles_of(viewer)


def may_meet(one: Player | None, other: Player | None) -> bool:
    return may_see(one, other) and may_see(other, one)


def may_enter(player: Player | None, circle: str) -> bool:
    """Whether they may take part in something of this circle, or of none if it is `OPEN`."""
    if circle == OPEN:
        return not (player and player.is_member)
    return circle in circles_of(player)


def require_may_meet(player: Player | None, other: Player | None) -> None:
    if not may_meet(player, other):
        raise _kept_apart(player)


def require_may_enter(player: Player | None, circle: str) -> None:
    if not may_enter(player, circle):
        raise _kept_apart(player)


def _kept_apart(player: Player | None) -> Forbidden:
    if player and player.is_member:
        return Forbidden(
            gettext(
                "With a club’s card you play the computer, your clubmates and your club’s events."
            )
        )
    return Forbidden(
        gettext("This is only for a club’s members. If you have a card, sign in with it.")
    )
