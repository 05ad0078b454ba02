from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class GamesConfig(AppConfig):
    name = "games"
    verbose_name = _("Games")

    def ready(self) -> None:
        from accounts.holdings import HOLDINGS
        from accounts.signals import renamed
        from common.deadlines import SWEEPS
        from common.uptime import clock_set_back, outage_ended
        from games import holdings, listeners
        from games.play import flags, rounds

        HOLDINGS.append(holdings.GameHoldings())
        SWEEPS.extend([rounds.requeue_overdue_turns, flags.fall_where_due])
        outage_ended.connect(listeners.give_clocks_their_time_back)
        clock_set_back.connect(listeners.follow_the_system_clock)
        renamed.connect(listeners.show_the_new_name)
