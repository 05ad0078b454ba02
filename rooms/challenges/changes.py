"""The steps that every change to challenges shares."""

from accounts.models import Player
from common.sockets.broadcast import broadcast

GROUP = "challenges"


def announce() -> None:
    broadcast(GROUP, "challenges.changed")


def lock_players(*player_ids: int | None) -> None:
    """Changes that involve the same player take turns.

    The lock is the weaker kind, which does not hold up a round or a rating that refers to them.
    """
    players = Player.objects.filter(pk__in=[key for key in player_ids if key]).order_by("pk")
    list(players.select_for_update(no_key=True))
