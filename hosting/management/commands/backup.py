from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from hosting import backups


class Command(BaseCommand):
    help = "Write the whole database to one file. The site may keep running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            count = backups.write(file)
        except (OSError, backups.BackupError) as error:
            raise CommandError(f"Cannot write {file}: {error}") from None
        self.stdout.write(f"Saved {count:,} rows to {file}.")
