"""A puzzle, and judging moves against its proved solution."""

import hashlib
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from django.urls import reverse
from django.utils.translation import gettext, pgettext_lazy

from common.refusals import Refusal
from engine.coaching import solutions
from engine.rules.formats import Format
from engine.rules.gravity import Direction, Gravity
from engine.rules.position import Position
from engine.rules.squares import Square

GRADE_NAMES = {
    "easy": pgettext_lazy("a puzzle’s difficulty", "Easy"),
    "medium": pgettext_lazy("a puzzle’s difficulty", "Medium"),
    "hard": pgettext_lazy("a puzzle’s difficulty", "Hard"),
    "expert": pgettext_lazy("a puzzle’s difficulty", "Expert"),
}
GRADES = tuple(GRADE_NAMES)

_EASIEST_RATING, _POINTS_A_GRADE, _POINTS_A_MOVE = 800, 250, 75


@dataclass(frozen=True)
class Attempt:
    position: Position  # after the last right move, and the defence's reply
    right_moves: list[Square]  # from there
    wrong_move: Square | None = None
    moves_left: int = 0

    @property
    def is_finished(self) -> bool:
        return not self.right_moves


@dataclass(frozen=True)
class Puzzle:
    format: str
    moves: str
    length: int
    grade: str
    solution: solutions.Tree
    themes: list[str] = field(default_factory=list)
    directions: str = ""  # random gravity only

    @cached_property
    def id(self) -> str:
        """It follows from the position, so saved progress outlasts a new set of puzzles."""
        words = f"{self.format} {self.moves} {self.directions}".rstrip()
        return hashlib.sha256(words.encode()).hexdigest()[:8]

    @cached_property
    def position(self) -> Position:
        directions = map(Direction, self.directions.split())
        return Position.after(Format.parse(self.format), self.moves.split(), directions)

    @cached_property
    def gravity(self) -> Gravity:
        return Format.parse(self.format).gravity

    @property
    def grade_name(self) -> str:
        return str(GRADE_NAMES[self.grade])

    @property
    def rating(self) -> int:
        """How hard it is, on the scale of a player's puzzle rating. It is set, not measured."""
        grade = GRADES.index(self.grade)
        return _EASIEST_RATING + grade * _POINTS_A_GRADE + (self.length - 2) * _POINTS_A_MOVE

    def get_absolute_url(self) -> str:
        return reverse("puzzle", args=[self.id])

    def attempt(self, picks: Sequence[Square], directions: Sequence[str] = ()) -> Attempt:
        """Play the solver's own moves. May raise IllegalMove.

        `directions` are all that random gravity has shown so far. Later ones are drawn.
        """
        position, tree, wrong = self.position, self.solution, None
        for pick in picks:
            if not tree:
                raise Refusal(gettext("The puzzle is already solved."))
            if (square := position.landing(pick)) not in tree:
                wrong = square
                break
            ways = solutions.continuations(position, square, tree)
            position, tree = secrets.choice(_agreeing(ways, directions))
        return Attempt(position, list(tree), wrong, solutions.length_of(tree))


def grade_of(length: int, *, starts_quietly: bool) -> str:
    """Longer is harder, and a key move that threatens nothing counts as one move more."""
    return GRADES[min(max(length + starts_quietly - 2 - (length > 3), 0), len(GRADES) - 1)]


def _agreeing(
    ways: list[tuple[Position, solutions.Tree]], shown: Sequence[str]
) -> list[tuple[Position, solutions.Tree]]:
    agreeing = [
        (position, tree)
        for position, tree in ways
        if all(ours == theirs for ours, theirs in zip(position.directions, shown, strict=False))
    ]
    if not agreeing:
        raise Refusal(gettext("Gravity cannot have taken those directions in this puzzle."))
    return agreeing
