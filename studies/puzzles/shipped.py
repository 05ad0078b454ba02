"""The puzzles that come with the site, one to a line of `shipped.jsonl`."""

import json
from dataclasses import asdict
from datetime import date
from functools import cache
from pathlib import Path

from django.utils.translation import gettext

from common.refusals import NotFound
from studies.puzzles.puzzle import Puzzle

FILE = Path(__file__).with_name("shipped.jsonl")


def read(path: Path) -> list[Puzzle]:
    return [Puzzle(**json.loads(line)) for line in path.read_text().splitlines()]


def line_of(puzzle: Puzzle) -> str:
    fields = {name: value for name, value in asdict(puzzle).items() if value != ""}
    return json.dumps(fields, separators=(",", ":")) + "\n"


@cache
def all_puzzles() -> dict[str, Puzzle]:
    return {puzzle.id: puzzle for puzzle in sorted(read(FILE), key=lambda puzzle: puzzle.id)}


def find(puzzle_id: str) -> Puzzle:
    if puzzle_id not in all_puzzles():
        raise NotFound(gettext("There is no such puzzle."))
    return all_puzzles()[puzzle_id]


def daily(day: date) -> Puzzle:
    middling = [puzzle for puzzle in all_puzzles().values() if puzzle.grade in ("medium", "hard")]
    return middling[day.toordinal() % len(middling)]
