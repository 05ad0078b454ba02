from django.apps import AppConfig


class ClubsConfig(AppConfig):
    name = "clubs"

    def ready(self) -> None:
        from django.contrib.auth.signals import user_logged_in

        from accounts import browsers, circles
        from clubs import access
        from clubs.homework import hooks as homework
        from clubs.term import hooks as term

        circles.FINDERS.append(access.circles_of)
        user_logged_in.connect(browsers.drop_card)
        term.connect()
        homework.connect()
