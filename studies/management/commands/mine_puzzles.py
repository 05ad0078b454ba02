import json
from argparse import ArgumentParser
from collections import Counter
from dataclasses import asdict
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any

from django.core.management import BaseCommand

from engine.coaching.mining import mine
from engine.rules.formats import Format
from games.management.arguments import a_format
from studies.puzzles import FILE, GRADES, Puzzle, grade_of

# Small enough to prove that no other first move wins, however slowly.
_FORMATS = {
    "7x6-4-down": 24,
    "7x6-4-up": 10,
    "6x7-4-left": 10,
    "6x7-4-right": 10,
    "6x6-4-off": 10,
    "6x6-4-clockwise": 5,
    "5x5-4-clockwise": 5,
    "6x6-4-anticlockwise": 5,
    "5x5-4-anticlockwise": 5,
}


class Command(BaseCommand):
    help = "Mine “win in N” puzzles from self-play, prove them, and write the puzzle file."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("formats", nargs="*", type=a_format)
        parser.add_argument("--each", type=int, help="puzzles of each grade, for each format")
        parser.add_argument("--games", type=int, default=500, help="at most, for each format")
        parser.add_argument("--seed", type=int, default=1)
        parser.add_argument("--output", type=Path, default=FILE)

    def handle(self, *args: Any, formats: list[Format], output: Path, **options: Any) -> None:
        puzzles: list[Puzzle] = []
        for format in formats or map(Format.parse, _FORMATS):
            each = options["each"] or _FORMATS.get(str(format), 5)
            found = _collect(format, each, options["games"], Random(f"{options['seed']} {format}"))
            self.stdout.write(f"{format}: {dict(Counter(puzzle.grade for puzzle in found))}")
            puzzles += found
        lines = (json.dumps(asdict(puzzle), separators=(",", ":")) for puzzle in puzzles)
        output.write_text("".join(f"{line}\n" for line in lines))
        self.stdout.write(f"Wrote {len(puzzles)} puzzles to {output}.")


def _collect(format: Format, each: int, games: int, rng: Random) -> list[Puzzle]:
    by_board: dict[frozenset[Any], Puzzle] = {}
    for find in filter(None, islice(mine(format, rng), games)):
        grade = grade_of(find.length, starts_quietly=find.starts_quietly)
        if sum(puzzle.grade == grade for puzzle in by_board.values()) < each:
            puzzle = Puzzle(
                str(format), " ".join(find.position.landed), find.length, grade, find.solution
            )
            by_board[frozenset(find.position.pieces.items())] = puzzle
        if len(by_board) == each * len(GRADES):
            break
    return list(by_board.values())
