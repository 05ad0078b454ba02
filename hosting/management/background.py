"""What the `worker` and `beat` commands share."""

from argparse import SUPPRESS, ArgumentParser
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from hosting.serving import preparation
from hosting.serving.children import exit_when_stdin_closes


class BackgroundCommand(BaseCommand):
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--until-stdin-closes", action="store_true", help=SUPPRESS)

    def handle(self, *args: Any, until_stdin_closes: bool, **options: Any) -> None:
        if not settings.REDIS_URL:
            raise CommandError("This needs REDIS_URL. Without it, `serve` does the work itself.")
        preparation.check_release()
        if until_stdin_closes:
            exit_when_stdin_closes()
        with suppress(KeyboardInterrupt):
            self.run(options)

    def run(self, options: dict[str, Any]) -> None:
        raise NotImplementedError
