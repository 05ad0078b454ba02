import sys
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand

from hosting.first_admin import claims
from hosting.serving import preparation


class Command(BaseCommand):
    help = "Migrate the database, collect static files and compile the engine."

    def handle(self, *args: Any, **options: Any) -> None:
        preparation.prepare(sys.stdout)
        for line in claims.invitation(settings.SITE_URL or settings.LOCAL_URL):
            self.stdout.write(line)
