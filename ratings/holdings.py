from typing import Any

from accounts.models import Player
from ratings import profiles
from ratings.models import Rating


class RatingHoldings:
    def move(self, guest: Player, account: Player) -> None:
        """Guests have neither ratings nor profiles."""

    def export(self, player: Player) -> dict[str, Any]:
        ratings = Rating.objects.filter(player=player).order_by("family")
        return {
            "profile_is_hidden": bool(profiles.hidden_among([player.pk])),
            "ratings": [_exported(rating) for rating in ratings],
        }

    def erase(self, player: Player) -> None:
        """Everything cascades. Opponents keep what they won and lost."""


def _exported(rating: Rating) -> dict[str, Any]:
    changes = rating.changes.order_by("pk").values("round", "points", "before", "after", "at")
    return {
        "format": rating.family,
        "rating": rating.value,
        "deviation": rating.deviation,
        "volatility": rating.volatility,
        "changes": list(changes),
    }
