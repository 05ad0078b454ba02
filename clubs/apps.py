from django.apps import AppConfig


class ClubsConfig(AppConfig):
    name = "clubs"

    def ready(self) -> None:
        from accounts import circles
        from clubs import access
        from clubs.homework import hooks as homework
        from clubs.term import hooks as term

        circles.FINDERS.append(access.circles_of)
        term.connect()
        homework.connect()
