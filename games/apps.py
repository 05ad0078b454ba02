from importlib import import_module

from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        import_module("games.listeners")
        for name in ("admin", "counting", "holdings"):
            import_module(f"games.ratings.{name}")
