from django.apps import AppConfig
from django.utils.translation import gettext_lazy


class ClubsConfig(AppConfig):
    name = "clubs"
    verbose_name = gettext_lazy("Clubs")

    def ready(self) -> None:
        from django.contrib.auth.signals import user_logged_in, user_logged_out

        from accounts import circles, languages
        from accounts.holdings import HOLDINGS
        from clubs import access, holdings
        from clubs.homework import hooks as homework
        from clubs.models import Club
        from clubs.roster import signin
        from clubs.term import hooks as term
        from rooms import codes

        circles.FINDERS.append(access.circles_of)
        languages.OF_CIRCLES.append(Club.language_of)
        HOLDINGS.append(holdings.ClubHoldings())
        codes.CODE_TAKERS.append(signin.take_code)
        user_logged_in.connect(signin.make_way_for_account)
        user_logged_out.connect(signin.note_sign_out)
        term.connect()
        homework.connect()
