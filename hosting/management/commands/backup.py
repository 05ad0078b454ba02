from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError

from hosting.backups import archive


class Command(BaseCommand):
    help = "Write the whole database to one file. The site may keep running."
    requires_system_checks = []  # they would load every page's code

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--replace-larger",
            action="store_true",
            help="Replace the file even if it holds a site more than twice the size of this one.",
        )

    def handle(self, *args: Any, file: Path, replace_larger: bool, **options: Any) -> None:
        try:
            count = archive.write(file, replace_larger=replace_larger)
        except (OSError, DatabaseError, archive.BackupError) as error:
            raise CommandError(f"Cannot write {file}: {error}") from None
        self.stdout.write(f"Saved {count:,} rows from {archive.source()} to {file}.")
