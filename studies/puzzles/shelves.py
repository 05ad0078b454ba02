"""Puzzles by grade, gravity, theme and game, and which of them a player gets next."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields
from functools import cached_property
from typing import Self
from urllib.parse import urlencode

from django.urls import reverse
from django.utils.translation import gettext, pgettext_lazy
from django_stubs_ext import StrOrPromise

from common.refusals import NotFound
from engine.coaching.themes import Theme
from engine.rules.formats import Format
from games.formats import catalog
from games.formats.words import gravity_name
from studies.puzzles.puzzle import GRADE_NAMES, Puzzle
from studies.puzzles.shipped import all_puzzles
from studies.puzzles.solving import Progress

_NEAR = 150  # rating points; a band, so that puzzles of one length do not follow each other

THEME_NAMES: dict[str, StrOrPromise] = {
    Theme.WIN_IN_TWO: pgettext_lazy("puzzle theme", "Win in two"),
    Theme.DOUBLE_THREAT: pgettext_lazy("puzzle theme", "Double threats"),
    Theme.STACKED_THREATS: pgettext_lazy("puzzle theme", "Stacked threats"),
    Theme.SUPPORT: pgettext_lazy("puzzle theme", "Support"),
    Theme.FORCING: pgettext_lazy("puzzle theme", "Forcing sequences"),
    Theme.BLOCK: pgettext_lazy("puzzle theme", "Block and win"),
    Theme.QUIET_MOVE: pgettext_lazy("puzzle theme", "Quiet moves"),
    Theme.ZUGZWANG: pgettext_lazy("puzzle theme", "Zugzwang"),
    Theme.ODD_AND_EVEN: pgettext_lazy("puzzle theme", "Odd and even rows"),
    Theme.NEXT_DIRECTION: pgettext_lazy("puzzle theme", "The next direction"),
    Theme.ANY_DIRECTION: pgettext_lazy("puzzle theme", "Any direction"),
}


@dataclass(frozen=True)
class Shelf:
    """An empty field lets every puzzle through."""

    grade: str = ""
    gravity: str = ""
    theme: str = ""
    format: str = ""

    @classmethod
    def asked_for(cls, query: Mapping[str, object]) -> Self:
        shelf = cls(*(str(query.get(each.name, "")).strip().lower() for each in fields(cls)))
        if not shelf.puzzles:
            raise NotFound(gettext("There are no puzzles of that kind."))
        return shelf

    @property
    def name(self) -> str:
        if self.format and not self.theme:
            return catalog.named_format(Format.parse(self.format)).name
        if self.theme or self.grade:
            return str(THEME_NAMES[self.theme] if self.theme else GRADE_NAMES[self.grade])
        return self.gravity and gravity_name(self.gravity)

    @property
    def query(self) -> str:
        wanted = urlencode({name: value for name, value in asdict(self).items() if value})
        return wanted and f"?{wanted}"

    @cached_property
    def puzzles(self) -> list[Puzzle]:
        return [
            puzzle
            for puzzle in all_puzzles().values()
            if self.grade in ("", puzzle.grade)
            and self.gravity in ("", puzzle.gravity)
            and self.format in ("", puzzle.format)
            and self.theme in ("", *puzzle.themes)
        ]

    def get_absolute_url(self) -> str:
        return reverse("next_puzzle") + self.query

    def solved(self, so_far: Progress) -> int:
        return sum(puzzle.id in so_far.solved for puzzle in self.puzzles)

    def following(self, so_far: Progress, *, after: str = "") -> Puzzle | None:
        """An unsolved puzzle near the player's rating, or None when all are solved.

        Ids are hashes, so going on from `after` in their order both shuffles and skips.
        """
        unsolved = [puzzle for puzzle in self.puzzles if puzzle.id not in so_far.solved]
        others = [puzzle for puzzle in unsolved if puzzle.id != after] or unsolved
        fresh = [puzzle for puzzle in others if puzzle.id not in so_far.tried] or others
        gaps = {puzzle.id: abs(puzzle.rating - so_far.skill.value) for puzzle in fresh}
        widest = min(gaps.values(), default=0) + _NEAR
        near = (puzzle for puzzle in fresh if gaps[puzzle.id] <= widest)
        return min(near, key=lambda puzzle: (puzzle.id <= after, puzzle.id), default=None)
