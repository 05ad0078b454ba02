"""The studies, read from `lessons/`, and the answer to a reader's move."""

import tomllib
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from django.urls import reverse

from common.refusals import NotFound
from engine.coaching import reasons
from engine.rules.errors import IllegalMove
from engine.rules.formats import Format
from engine.rules.notation import read_position
from engine.rules.position import Position
from engine.rules.squares import COORDINATES, Square, square_at

_FOLDER = Path(__file__).with_name("lessons")


@dataclass(frozen=True)
class Step:
    """Squares are in the usual notation, except in the prose, which counts as its study does."""

    format: Format
    moves: str
    text: str
    task: str
    answers: list[Square]
    success: str  # why the answer works; it follows a found answer and a shown one alike
    otherwise: str
    claims: list[str]  # what the prose asserts, in a form that a test checks with the engine
    directions: str = ""
    then: str = ""  # shown after the first of the answers
    wrong: dict[Square, str] = field(default_factory=dict)

    @cached_property
    def position(self) -> Position:
        return read_position(self.format, self.moves, self.directions)

    def after(self, pick: Square) -> Position:
        then = self.then.split() if self.position.landing(pick) == self.answers[0] else []
        return read_position(self.format, [*self.position.moves, pick, *then], self.directions)


@dataclass(frozen=True)
class Verdict:
    is_right: bool
    text: str
    position: Position


@dataclass(frozen=True)
class Study:
    slug: str
    title: str
    topic: str
    summary: str
    steps: list[Step]
    rows_from_top: bool = False

    @property
    def format(self) -> Format:
        return self.steps[0].format

    @property
    def reference(self) -> str:
        last = square_at(self.format.width - 1, 0)[0]
        edge, corner = ("top", "top") if self.rows_from_top else ("base", "bottom")
        return (
            f"In this study, columns are a–{last} from the left and rows are counted "
            f"from the {edge}, so a1 is the {corner} left square."
        )

    def get_absolute_url(self) -> str:
        return reverse("study", args=[self.slug])

    def label(self, square: Square) -> str:
        column, row = COORDINATES[square]
        return square_at(column, self.format.height - 1 - row) if self.rows_from_top else square

    def judge(self, step: Step, pick: Square) -> Verdict:
        """May raise IllegalMove."""
        if self.rows_from_top and pick in step.position.pieces:
            raise IllegalMove(f"Square {self.label(pick)} is taken.", step.position.ply + 1)
        square = step.position.landing(pick)
        if square in step.answers:
            return Verdict(True, f"Yes. {step.success}", step.after(pick))
        # The engine's reasons count rows from the base.
        found = [] if self.rows_from_top else reasons.describe(step.position, square)
        text = step.wrong.get(square) or " ".join([*found, step.otherwise])
        return Verdict(False, text, step.after(pick))

    def show(self, step: Step) -> Verdict:
        """The answer for a reader who has asked for it, and so without praise."""
        answer = step.answers[0]
        return Verdict(
            True, f"The move is {self.label(answer)}. {step.success}", step.after(answer)
        )


@cache
def all_studies() -> dict[str, Study]:
    studies = [_read(path) for path in sorted(_FOLDER.glob("*.toml"))]
    return {study.slug: study for study in studies}


def find(slug: str) -> Study:
    if slug not in all_studies():
        raise NotFound("There is no such study.")
    return all_studies()[slug]


def _read(path: Path) -> Study:
    fields: dict[str, Any] = tomllib.loads(path.read_text(encoding="utf-8"))
    format = Format.parse(fields.pop("format"))
    steps = [Step(format, **step) for step in fields.pop("step")]
    return Study(slug=path.stem.partition("-")[2], steps=steps, **fields)
