from importlib import import_module

from django.apps import AppConfig


class RoomsConfig(AppConfig):
    name = "rooms"

    def ready(self) -> None:
        import_module("rooms.seats.lookup")  # which adds rooms to the code box
        for name in ("admin", "holdings"):
            import_module(f"rooms.challenges.{name}")
