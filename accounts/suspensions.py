"""A suspended player can read pages and see to their data, but cannot play or post."""

from django.utils.translation import gettext, gettext_lazy

from accounts.models import Player
from common import identity
from common.sockets.base import SignedOut


class Suspended(SignedOut):
    """A socket closes on it, as it does when its player signs out."""

    code, status, title = "forbidden", 403, gettext_lazy("You are suspended")

    def __init__(self, reason: str) -> None:
        words = gettext("You are suspended from playing here. The reason given is: “%(reason)s”")
        super().__init__(f"{words % {'reason': reason}} {identity.whom_to_ask()}")


def of(player_id: int | None) -> Suspended | None:
    """A bot shares its maker's."""
    rows = Player.objects.filter(pk=player_id or 0)
    own, makers = rows.values_list("suspended_for", "maker__player__suspended_for").first() or (
        "",
        "",
    )
    return Suspended(own or makers) if own or makers else None


def require_none(player_id: int | None) -> None:
    if player_id and (suspension := of(player_id)):
        raise suspension
