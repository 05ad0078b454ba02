from django.apps import AppConfig
from django.utils.translation import pgettext_lazy


class ComputerConfig(AppConfig):
    name = "computer"
    verbose_name = pgettext_lazy("a section of the admin", "Computer")

    def ready(self) -> None:
        from accounts.holdings import HOLDINGS
        from computer import hints, holdings, listeners, my_level
        from games.play.computer_seat import SEAT
        from games.play.signals import contest_decided, round_finished

        HOLDINGS.append(holdings.ComputerHoldings())
        SEAT.level_for = my_level.current
        SEAT.ask_for_hint = hints.ask
        SEAT.word_hint = hints.worded
        SEAT.withdraw_hint = hints.withdraw
        round_finished.connect(listeners.remember_a_defeat)
        contest_decided.connect(listeners.follow_the_players_level)
