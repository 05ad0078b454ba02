import time
from argparse import ArgumentParser, ArgumentTypeError
from dataclasses import replace
from random import Random
from typing import Any

from django.core.management import BaseCommand, CommandError

from computer.management.arguments import a_format, positive_seconds
from engine.lines.searcher import LineSearcher
from engine.patterns.training.method import Method
from engine.patterns.training.trainer import GeneralTrainer, PatternTrainer
from engine.rules.formats import Format
from engine.starting_models.families import FAMILIES, Family, Pull
from engine.starting_models.shelf import HEAD_START, general_model, path_of, starting_model
from games.formats.catalog import PRESETS

# A model that is already good needs longer searches, and its first new games are worth keeping.
_GOING_ON = Method(nodes=150, recent_share=0.8, batches=16)
# Few of a long game's moves decide it. Many quick games teach the most, and a tutor helps at first.
_IN_LONG_GAMES = Method(nodes=40, opening=8, daring=0.06, trace=0.8, policy_share=0.1)
# Without gravity, sound play at a long target always draws. Only rash play shows how games are won.
_RASHLY = replace(_IN_LONG_GAMES, nodes=60, opening=30, daring=0.4)
_FAMILIES = {str(family): family for family in FAMILIES}


def a_family(text: str) -> Family:
    if text not in _FAMILIES:
        raise ArgumentTypeError(f"{text} is not a family. Choose from {', '.join(_FAMILIES)}.")
    return _FAMILIES[text]


def a_subject(text: str) -> Format | Family:
    return a_format(text) if text[:1].isdigit() else a_family(text)


class Command(BaseCommand):
    help = "Train the models that ship with the code, by self-play alone."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "subjects", nargs="*", type=a_subject, help="formats or families; all by default"
        )
        length = parser.add_mutually_exclusive_group()
        length.add_argument("--seconds", type=positive_seconds, default=120, help="CPU, for each")
        length.add_argument("--positions", type=int, help="Stop once a model has learned so many.")
        parser.add_argument("--seed", type=int)
        parser.add_argument("--thin", action="store_true", help="Add thin boards to a family's.")
        start = parser.add_mutually_exclusive_group()
        start.add_argument("--go-on", action="store_true", help="Start from the present models.")
        start.add_argument(
            "--like", type=a_family, help="Start a family from this other one's model."
        )

    def handle(self, *args: Any, subjects: list[Format | Family], **options: Any) -> None:
        for subject in subjects or [*FAMILIES, *(preset.format for preset in PRESETS)]:
            trainer = _trainer(
                subject, options["seed"], options["go_on"], options["like"], options["thin"]
            )
            end, positions = time.thread_time() + options["seconds"], options["positions"]
            while trainer.positions < positions if positions else time.thread_time() < end:
                trainer.step()
            size = path_of(subject).write_bytes(trainer.model.to_bytes())
            self.stdout.write(f"{subject}: {trainer.games:,} games, {size / 1e6:.1f} MB")


def _trainer(
    subject: Format | Family, seed: int | None, goes_on: bool, like: Family | None, with_thin: bool
) -> PatternTrainer | GeneralTrainer:
    if isinstance(subject, Format):
        if like:
            raise CommandError(
                "--like is for families. A format goes on from its own family's model."
            )
        if goes_on:
            return PatternTrainer(subject, starting_model(subject), seed, _GOING_ON)
        return PatternTrainer(subject, seed=seed)
    start = general_model(subject) if goes_on else None
    if like:
        start = replace(general_model(like), games=0, positions=HEAD_START)
    boards = subject.boards(Random(seed), with_thin=with_thin)
    if subject.has_long_games:
        method = _RASHLY if subject.pull is Pull.OFF else _IN_LONG_GAMES
        return GeneralTrainer(boards, start, seed, method, tutor=LineSearcher().opinions)
    return GeneralTrainer(boards, start, seed)
