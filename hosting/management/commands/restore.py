from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError

from hosting import backups


class Command(BaseCommand):
    help = "Load a backup into an empty or unused database, SQLite or PostgreSQL."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            count = backups.restore(file)
        except (OSError, DatabaseError, backups.BackupError) as error:
            raise CommandError(f"Cannot restore {file}: {error}") from None
        self.stdout.write(f"Restored {count:,} rows from {file}.")
