"""The studies, read from `lessons/`, and the answer to a reader's move.

The lessons are the English source. Their prose is translated each time that it is read.
"""

import tomllib
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from django.urls import reverse
from django.utils.translation import gettext

from common.refusals import NotFound
from common.wording import as_paragraph
from computer import wording
from engine.rules.codes import Code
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
    english: dict[str, str]  # the prose, by its key in the lesson
    answers: list[Square]
    claims: list[str]  # what the prose asserts, in a form that a test checks with the engine
    directions: str = ""
    then: str = ""  # shown after the first of the answers
    wrong: dict[Square, str] = field(default_factory=dict)  # in English, for particular moves

    @property
    def text(self) -> str:
        return gettext(self.english["text"])

    @property
    def task(self) -> str:
        return gettext(self.english["task"])

    @property
    def success(self) -> str:
        """Why the answer works. It follows a found answer and a shown one alike."""
        return gettext(self.english["success"])

    @property
    def otherwise(self) -> str:
        return gettext(self.english["otherwise"])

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
    english: dict[str, str]
    steps: list[Step]
    rows_from_top: bool = False

    @property
    def title(self) -> str:
        return gettext(self.english["title"])

    @property
    def topic(self) -> str:
        return gettext(self.english["topic"])

    @property
    def summary(self) -> str:
        return gettext(self.english["summary"])

    @property
    def topic_key(self) -> str:
        """For grouping: it is the same in every language."""
        return self.english["topic"]

    @property
    def format(self) -> Format:
        return self.steps[0].format

    @property
    def reference(self) -> str:
        if self.rows_from_top:
            words = gettext(
                "In this study, columns are a–%(last)s from the left and rows are counted "
                "from the top, so a1 is the top left square."
            )
        else:
            words = gettext(
                "In this study, columns are a–%(last)s from the left and rows are counted "
                "from the base, so a1 is the bottom left square."
            )
        return words % {"last": square_at(self.format.width - 1, 0)[0]}

    def get_absolute_url(self) -> str:
        return reverse("study", args=[self.slug])

    def label(self, square: Square) -> str:
        column, row = COORDINATES[square]
        return square_at(column, self.format.height - 1 - row) if self.rows_from_top else square

    def judge(self, step: Step, pick: Square) -> Verdict:
        """May raise IllegalMove."""
        if self.rows_from_top and pick in step.position.pieces:
            raise IllegalMove(Code.SQUARE_TAKEN, step.position.ply + 1, square=self.label(pick))
        square = step.position.landing(pick)
        if square in step.answers:
            # Translators: The reader has found the right move.
            praise = gettext("Yes.")
            return Verdict(True, as_paragraph(praise, step.success), step.after(pick))
        # The engine's reasons count rows from the base.
        found = [] if self.rows_from_top else wording.at_a_glance(step.position, square)
        text = (
            gettext(step.wrong[square])
            if square in step.wrong
            else as_paragraph(*found, step.otherwise)
        )
        return Verdict(False, text, step.after(pick))

    def show(self, step: Step) -> Verdict:
        """The answer for a reader who has asked for it, and so without praise."""
        answer = step.answers[0]
        told = gettext("The move is %(square)s.") % {"square": self.label(answer)}
        return Verdict(True, as_paragraph(told, step.success), step.after(answer))


@cache
def all_studies() -> dict[str, Study]:
    studies = [_read(path) for path in sorted(_FOLDER.glob("*.toml"))]
    return {study.slug: study for study in studies}


def find(slug: str) -> Study:
    if slug not in all_studies():
        raise NotFound(gettext("There is no such study."))
    return all_studies()[slug]


def _read(path: Path) -> Study:
    fields: dict[str, Any] = tomllib.loads(path.read_text(encoding="utf-8"))
    format = Format.parse(fields.pop("format"))
    steps = []
    for step in fields.pop("step"):
        english = {key: step.pop(key) for key in ("text", "task", "success", "otherwise")}
        steps.append(Step(format, english=english, **step))
    english = {key: fields.pop(key) for key in ("title", "topic", "summary")}
    return Study(slug=path.stem.partition("-")[2], english=english, steps=steps, **fields)
