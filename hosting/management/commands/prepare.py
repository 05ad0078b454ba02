import sys
from typing import Any

from django.core.management import BaseCommand

from hosting.serving import preparation


class Command(BaseCommand):
    help = "Migrate the database, collect static files and compile the engine."

    def handle(self, *args: Any, **options: Any) -> None:
        preparation.prepare(sys.stdout)
