from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError

from hosting import backups


class Command(BaseCommand):
    help = "Write the whole database to one file. The site may keep running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--replace-larger",
            action="store_true",
            help="Replace the file even if it holds a site more than twice the size of this one.",
        )

    def handle(self, *args: Any, file: Path, replace_larger: bool, **options: Any) -> None:
        try:
            count = backups.write(file, replace_larger=replace_larger)
        except (OSError, DatabaseError, backups.BackupError) as error:
            raise CommandError(f"Cannot write {file}: {error}") from None
        self.stdout.write(f"Saved {count:,} rows from {backups.source()} to {file}.")
