from argparse import ArgumentParser
from typing import Any

from django.conf import settings

from hosting.management.background import BackgroundCommand
from hosting.serving import workers


class Command(BackgroundCommand):
    help = "Run a Celery worker for one queue, on one core."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("queue", choices=settings.QUEUES)

    def run(self, options: dict[str, Any]) -> None:
        workers.work(options["queue"])
