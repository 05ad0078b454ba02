from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any

from django.core.management import BaseCommand

from computer.management.arguments import a_format, positive_seconds
from engine.coaching.mining import Find, mine
from engine.coaching.themes import themes_of
from engine.rules.formats import Format
from studies.puzzles import shipped
from studies.puzzles.puzzle import GRADES, Puzzle, grade_of

# How many of each grade, at most: some grades are rare on some boards.
_FORMATS = {
    "7x6-4-down": 340,
    "5x5-4-random": 15,
    "6x6-4-random": 10,
    "7x6-4-up": 18,
    "6x7-4-left": 18,
    "6x7-4-right": 18,
    "6x6-4-off": 10,
    "5x5-4-clockwise": 12,
    "5x5-4-anticlockwise": 12,
    "6x6-4-clockwise": 8,
    "6x6-4-anticlockwise": 8,
    "15x15-5-off": 40,
    "8x8-6-clockwise": 55,
    "9x9-6-anticlockwise": 55,
    "8x8-6-random": 55,
    "10x10-5-clockwise-3": 45,
    "9x10-5-anticlockwise-3": 45,
    "10x10-5-random-3": 72,
}


class Command(BaseCommand):
    help = "Mine “win in N” puzzles from self-play, prove them, and add them to the puzzle file."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("formats", nargs="*", type=a_format)
        parser.add_argument("--each", type=int, help="stop at this many of each grade and format")
        parser.add_argument("--games", type=int, default=2000, help="at most, for each format")
        parser.add_argument("--seconds", type=positive_seconds, help="at most, for a proof")
        parser.add_argument("--seed", type=int, default=1)
        parser.add_argument("--output", type=Path, default=shipped.FILE)

    def handle(self, *args: Any, formats: list[Format], output: Path, **options: Any) -> None:
        output.touch()
        output.write_text("".join(shipped.line_of(_tagged(each)) for each in shipped.read(output)))
        for format in formats or map(Format.parse, _FORMATS):
            each = options["each"] or _FORMATS.get(str(format), 5)
            stock = _Stock(format, each, shipped.read(output))
            rng = Random(f"{options['seed']} {format}")
            finds = mine(format, rng, is_wanted=stock.lacks, seconds=options["seconds"])
            # A line at a time, so that stopping the command loses nothing.
            with output.open("a", buffering=1) as file:
                file.writelines(map(shipped.line_of, stock.fill(islice(finds, options["games"]))))
            self.stdout.write(f"{format}: {dict(stock.grades)}")
        self.stdout.write(f"{output} holds {len(shipped.read(output))} puzzles.")


class _Stock:
    """One format's puzzles so far."""

    def __init__(self, format: Format, each: int, puzzles: list[Puzzle]) -> None:
        ours = [puzzle for puzzle in puzzles if puzzle.format == str(format)]
        self.each = each
        self.grades = Counter(puzzle.grade for puzzle in ours)
        self.boards = [puzzle.position.pieces for puzzle in ours]

    def lacks(self, find: Find) -> bool:
        return self.grades[_grade(find)] < self.each and find.position.pieces not in self.boards

    def fill(self, finds: Iterator[Find | None]) -> Iterator[Puzzle]:
        found = filter(None, finds)
        while any(self.grades[grade] < self.each for grade in GRADES):
            if (find := next(found, None)) is None:
                return
            self.grades[_grade(find)] += 1
            self.boards.append(find.position.pieces)
            yield _tagged(_puzzle(find))


def _grade(find: Find) -> str:
    return grade_of(find.length, starts_quietly=find.starts_quietly)


def _tagged(puzzle: Puzzle) -> Puzzle:
    return replace(puzzle, themes=list(map(str, themes_of(puzzle.position, puzzle.solution))))


def _puzzle(find: Find) -> Puzzle:
    position = find.position
    return Puzzle(
        str(position.format),
        " ".join(position.landed),
        find.length,
        _grade(find),
        find.solution,
        directions=" ".join(position.directions),
    )
