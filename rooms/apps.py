from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class RoomsConfig(AppConfig):
    name = "rooms"
    verbose_name = _("Rooms")

    def ready(self) -> None:
        from accounts.holdings import HOLDINGS
        from accounts.signals import renamed
        from common.deadlines import SWEEPS
        from games.play.signals import contest_decided
        from rooms import codes, holdings
        from rooms.challenges import attendance
        from rooms.challenges.holdings import ChallengeHoldings
        from rooms.finding import lookup
        from rooms.table import play, turn_mail

        HOLDINGS.extend([holdings.RoomHoldings(), ChallengeHoldings()])
        SWEEPS.extend([play.begin_second_legs, attendance.remove_lapsed])
        codes.FINDERS.append(lookup.page_for)
        contest_decided.connect(turn_mail.tell_of_result)
        renamed.connect(holdings.show_the_new_name)
