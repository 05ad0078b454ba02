import time
from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from computer.management.arguments import a_format, positive_seconds
from engine.patterns.training.trainer import Method, PatternTrainer
from engine.rules.formats import Format
from engine.starting_models import path_of, starting_model
from games.formats.catalog import PRESETS

# A model that is already good needs longer searches, and its first new games are worth keeping.
_GOING_ON = Method(nodes=150, recent_share=0.8, batches=16)


class Command(BaseCommand):
    help = "Train the models that ship with the code, by self-play alone."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("formats", nargs="*", type=a_format, help="all presets by default")
        length = parser.add_mutually_exclusive_group()
        length.add_argument("--seconds", type=positive_seconds, default=120, help="CPU, for each")
        length.add_argument("--positions", type=int, help="Stop once a model has learned so many.")
        parser.add_argument("--seed", type=int)
        parser.add_argument("--go-on", action="store_true", help="Start from the present models.")

    def handle(self, *args: Any, formats: list[Format], **options: Any) -> None:
        for format in formats or [preset.format for preset in PRESETS]:
            start = starting_model(format) if options["go_on"] else None
            trainer = PatternTrainer(format, start, options["seed"], _GOING_ON if start else None)
            end, positions = time.thread_time() + options["seconds"], options["positions"]
            while trainer.positions < positions if positions else time.thread_time() < end:
                trainer.step()
            size = path_of(format).write_bytes(trainer.model.to_bytes())
            self.stdout.write(f"{format}: {trainer.games:,} games, {size / 1e6:.1f} MB")
