from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError

from hosting import data_folder, releases
from hosting.backups import archive


class Command(BaseCommand):
    help = "Load a backup into an empty or unused database, SQLite or PostgreSQL."
    requires_system_checks = []  # they would load every page's code

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--new-secret-key",
            action="store_true",
            help="Keep this site's key. Everyone is signed out, and guests lose their games.",
        )

    def handle(self, *args: Any, file: Path, new_secret_key: bool, **options: Any) -> None:
        try:
            header = archive.read_header(file)
            with data_folder.held():
                releases.refuse_later_database()
                count = archive.restore(file, header, new_secret_key=new_secret_key)
        except (OSError, DatabaseError, archive.BackupError) as error:
            raise CommandError(f"Cannot restore {file}: {error}") from None
        self.stdout.write(f"Restored {count:,} rows from {file}.")
        if not header.key_mark:
            self.stdout.write(
                "This backup is from before backups held the secret key. So that guests keep their "
                f"games, copy the old site's key to {settings.SECRET_KEY_FILE}, or keep the same "
                "PLUMBLINE_SECRET_KEY."
            )
