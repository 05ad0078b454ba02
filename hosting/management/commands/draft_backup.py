import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand
from django.db import DatabaseError

from hosting.backups import archive, folder
from hosting.serving.children import exit_when_stdin_closes


class Command(BaseCommand):
    help = "What the site runs to make an automatic backup. To make one yourself, use `backup`."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("draft", type=Path)

    def handle(self, *args: Any, draft: Path, **options: Any) -> None:
        try:
            file = folder.Draft(draft)
            exit_when_stdin_closes(draft.unlink)  # only now, or the file could outlive its removal
            archive.write_and_read_back(file)
        except (OSError, DatabaseError, archive.BackupError) as error:
            print(" ".join(str(error).split()), file=sys.stderr)  # the site shows the last line
            sys.exit(archive.fault_of(error))
