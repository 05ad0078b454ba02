from typing import Any

from accounts.holdings import Holdings
from accounts.models import Player
from ratings import profiles
from ratings.models import Rating


class RatingHoldings(Holdings):
    def export(self, player: Player) -> dict[str, Any]:
        ratings = Rating.objects.filter(player=player).order_by("family")
        return {
            "profile_is_hidden": bool(profiles.hidden_among([player.pk])),
            "ratings": [_exported(rating) for rating in ratings],
        }


def _exported(rating: Rating) -> dict[str, Any]:
    changes = rating.changes.order_by("pk").values("round", "points", "before", "after", "at")
    return {
        "format": rating.family,
        "rating": rating.value,
        "deviation": rating.deviation,
        "volatility": rating.volatility,
        "changes": list(changes),
    }
