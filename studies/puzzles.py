"""The shipped puzzles, and judging moves against their proved solutions."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from django.urls import reverse

from common.refusals import NotFound, Refusal
from engine.rules.formats import Format
from engine.rules.position import Position
from engine.rules.squares import Square

FILE = Path(__file__).with_name("data") / "puzzles.jsonl"
GRADES = ("easy", "medium", "hard", "expert")


@dataclass(frozen=True)
class Attempt:
    position: Position  # after the last right move, and the defence's reply
    right_moves: list[Square]  # from there
    wrong_move: Square | None = None


@dataclass(frozen=True)
class Puzzle:
    format: str
    moves: str
    length: int
    grade: str
    solution: dict[str, Any]  # see `engine.coaching.mining.Tree`

    @cached_property
    def id(self) -> str:
        """It follows from the position, so saved progress outlasts a new set of puzzles."""
        return hashlib.sha256(f"{self.format} {self.moves}".encode()).hexdigest()[:8]

    @cached_property
    def position(self) -> Position:
        return Position.after(Format.parse(self.format), self.moves.split())

    def get_absolute_url(self) -> str:
        return reverse("puzzle", args=[self.id])

    def attempt(self, picks: Sequence[Square]) -> Attempt:
        """Play the solver's own moves. May raise IllegalMove."""
        position, tree = self.position, self.solution
        for pick in picks:
            if position.result:
                raise Refusal("The puzzle is already solved.")
            if (square := position.landing(pick)) not in tree:
                return Attempt(position, list(tree), square)
            position, branch = position.play(pick), tree[square]
            if branch:
                position = position.play(branch["reply"])
            tree = branch.get("then", {})
        return Attempt(position, list(tree))


@cache
def all_puzzles() -> dict[str, Puzzle]:
    puzzles = (Puzzle(**json.loads(line)) for line in FILE.read_text().splitlines())
    return {puzzle.id: puzzle for puzzle in sorted(puzzles, key=lambda puzzle: puzzle.id)}


def find(puzzle_id: str) -> Puzzle:
    if puzzle_id not in all_puzzles():
        raise NotFound("There is no such puzzle.")
    return all_puzzles()[puzzle_id]


def daily(day: date) -> Puzzle:
    middling = [puzzle for puzzle in all_puzzles().values() if puzzle.grade in ("medium", "hard")]
    return middling[day.toordinal() % len(middling)]


def grade_of(length: int, *, starts_quietly: bool) -> str:
    """Longer is harder, and a key move that threatens nothing counts as one move more."""
    return GRADES[min(max(length + starts_quietly - 2 - (length > 3), 0), len(GRADES) - 1)]
