import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand
from django.db import DatabaseError

from hosting.backups import archive, automatic
from hosting.serving.children import exit_when_stdin_closes


class Command(BaseCommand):
    help = "What the site runs to make an automatic backup. To make one yourself, use `backup`."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("draft", type=Path)

    def handle(self, *args: Any, draft: Path, **options: Any) -> None:
        exit_when_stdin_closes(draft.unlink)
        try:
            automatic.write_here(draft)
        except (OSError, DatabaseError, archive.BackupError) as error:
            sys.exit(" ".join(str(error).split()))  # the site shows the last line
