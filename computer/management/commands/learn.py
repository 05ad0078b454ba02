import time
from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError, call_command

from computer.learning import training
from computer.management.arguments import a_format, positive_seconds
from computer.models import Learner
from engine.patterns.training.trainer import PatternTrainer
from engine.rules.formats import Format

_REPORTS = 10


class Command(BaseCommand):
    help = "Train one format's model on one core, and store it if it beats the current one."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("format", type=a_format, help="such as 8x7-4-left")
        parser.add_argument("--seconds", type=positive_seconds, default=60)

    def handle(self, *args: Any, format: Format, seconds: float, **options: Any) -> None:
        call_command("migrate", verbosity=0, interactive=False)
        learner, _ = Learner.objects.get_or_create(format=str(format))
        if not training.take_lease(learner, seconds):  # this overrides a background session
            raise CommandError(f"Another session has just started on {format}. Try again.")
        self.stdout.write(f"Learning {format} for {seconds:g} s.")
        self.started = self.next_report = time.monotonic()
        self.interval = seconds / _REPORTS
        outcome = training.train(learner, seconds, self.report)

        self.stdout.write(f"Matches against the current model: {outcome.attempt.match}")
        if version := outcome.stored:
            self.stdout.write(
                f"Stored {version} ({version.size / 1e6:.1f} MB), "
                f"about {version.elo:.0f} Elo above where the site began."
            )
        elif outcome.attempt.is_better:
            raise CommandError("Not stored: a roll-back or another session came in between.")
        else:
            self.stdout.write("Not clearly better, so the current model stays. Try more seconds.")

    def report(self, trainer: PatternTrainer) -> None:
        if (now := time.monotonic()) >= self.next_report:
            self.next_report = now + self.interval
            self.stdout.write(
                f"{now - self.started:6.0f} s {trainer.games:12,} games "
                f"{trainer.positions:14,} positions   error {trainer.error:.3f}"
            )
            self.stdout.flush()
