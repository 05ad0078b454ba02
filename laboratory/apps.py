from django.apps import AppConfig


class LaboratoryConfig(AppConfig):
    name = "laboratory"

    def ready(self) -> None:
        from games.formats.openings import LABORATORY
        from laboratory import openings

        LABORATORY.supply = openings.supply
        LABORATORY.openings = openings.even_openings
        LABORATORY.seek = openings.seek
