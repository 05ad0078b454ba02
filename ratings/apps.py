from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class RatingsConfig(AppConfig):
    name = "ratings"
    verbose_name = _("Ratings")

    def ready(self) -> None:
        from accounts.holdings import HOLDINGS
        from games.play.signals import contest_decided
        from ratings import counting, holdings

        HOLDINGS.append(holdings.RatingHoldings())
        contest_decided.connect(counting.count_if_rated)
