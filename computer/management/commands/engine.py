import json
import math
import sys
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from importlib import import_module
from typing import Any, BinaryIO

from django.core.management import BaseCommand
from django.db import connection

from computer.management.arguments import positive_seconds
from computer.models import ModelVersion
from engine.models import AnyModel
from engine.opponent.levels import LEVELS, level_of
from engine.opponent.strengths import Strength
from engine.rules.errors import IllegalMove, RulesError
from engine.rules.formats import Format
from engine.rules.notation import MAX_TEXT, position_from_json
from engine.rules.position import Position

Answer = dict[str, Any]
Verb = Callable[[Position], Answer]


class Command(BaseCommand):
    help = "Answer one JSON position a line, from standard input. See docs/programmers/engine.md."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        verbs = parser.add_subparsers(dest="verb", required=True)
        verbs.add_parser("replay", help="Check the moves, and say where the pieces landed.")
        solve = verbs.add_parser("solve", help="Prove the result for the side to move.")
        solve.add_argument("--seconds", type=positive_seconds, default=math.inf)
        solve.add_argument("--no-book", action="store_true")
        move = verbs.add_parser("move", help="Choose a move, as the site would.")
        opponent = move.add_mutually_exclusive_group(required=True)
        opponent.add_argument("--strength", type=str.lower, choices=list(map(str, Strength)))
        opponent.add_argument("--level", type=int, choices=list(LEVELS))
        move.add_argument("--seconds", type=positive_seconds)
        move.add_argument("--untrained", action="store_true", help="Ignore what was learned.")
        move.add_argument("--learned-only", action="store_true", help="Use no book and no solver.")
        verbs.add_parser("review", help="Name the move that a round's loser can learn most from.")
        verbs.add_parser("gomocup", help="Play Gomoku by the Gomocup protocol, instead of JSON.")

    def handle(self, *args: Any, **options: Any) -> None:
        if options["verb"] == "gomocup":
            import_module("engine.gomocup.program").main(_model_source())
        else:
            self.answer_positions(Namespace(**options))

    def answer_positions(self, options: Namespace) -> None:
        verbs = {"replay": replayer, "solve": solver, "move": mover, "review": reviewer}
        answer_to, has_failed = verbs[options.verb](options), False
        for line in _lines(sys.stdin.buffer):
            try:
                answer = answer_to(_position(line))
            except RulesError as error:
                ply = {"ply": error.ply} if isinstance(error, IllegalMove) else {}
                answer, has_failed = {"error": str(error), **ply}, True
            self.stdout.write(json.dumps(answer))
            self.stdout.flush()
        if has_failed:
            sys.exit(1)


def replayer(options: Namespace) -> Verb:
    return lambda position: {
        "landed": position.landed,
        "result": position.result,
        "direction": position.direction,
    }


# The compiled engine is imported on demand, so that `replay` never waits for it.


def solver(options: Namespace) -> Verb:
    exact = import_module("engine.exact")

    def solve(position: Position) -> Answer:
        _require_unfinished(position)
        deadline = time.monotonic() + options.seconds
        found = exact.solve(position, deadline, use_book=not options.no_book)
        return {"outcome": found.outcome, "plies": found.plies} if found else {"outcome": "unknown"}

    return solve


def mover(options: Namespace) -> Verb:
    computer = import_module("engine.opponent.computer").Computer
    level = level_of(Strength(options.strength)) if options.strength else LEVELS[options.level]
    model_for = _model_source() if level.is_timed and not options.untrained else None

    def move(position: Position) -> Answer:
        _require_unfinished(position)
        model = model_for(position.format) if model_for else None
        player = computer(level, options.seconds, model, use_solver=not options.learned_only)
        return {"move": player.move(position)}

    return move


def reviewer(options: Namespace) -> Verb:
    lesson, model_for = import_module("computer.lessons").lesson, _model_source()
    return lambda position: dict(lesson(position, model_for(position.format)))


def _model_source() -> Callable[[Format], AnyModel]:
    """Before the site's first start there is no database, and so only the starting models."""
    has_database = ModelVersion._meta.db_table in connection.introspection.table_names()
    source: Callable[[Format], AnyModel] = (
        import_module("computer.learning.store").current_model
        if has_database
        else import_module("engine.starting_models.shelf").starting_model
    )
    return source


def _require_unfinished(position: Position) -> None:
    if position.result:
        raise RulesError("The round is already over.")


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Lines that are not blank. Of an overlong one, only enough to refuse it is kept."""
    while line := (part := stream.readline(MAX_TEXT + 1)):
        while part and not part.endswith(b"\n"):
            part = stream.readline(MAX_TEXT)
        if line.strip():
            yield line


def _position(line: bytes) -> Position:
    if len(line) > MAX_TEXT:
        raise RulesError(f"That line is too long: the limit is {MAX_TEXT:,} bytes.")
    try:
        data = json.loads(line.decode("utf-8-sig"))
    except (ValueError, RecursionError):
        raise RulesError("That line is not JSON in UTF-8.") from None
    return position_from_json(data)
