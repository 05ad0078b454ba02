"""Points, tie-breaks and ranks."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext_lazy, pgettext_lazy
from django_stubs_ext import StrOrPromise

from events.systems.history import NOBODY, History

WIN, DRAW, LOSS = 1.0, 0.5, 0.0


class Score(NamedTuple):
    """One decided pairing, from one entrant's side."""

    points: float
    opponent_total: float  # a bye or the computer counts as an opponent on the entrant's own total
    is_against_equal: bool
    is_bye: bool


@dataclass(frozen=True)
class TieBreak:
    key: str  # its column in a spreadsheet
    name: StrOrPromise
    explanation: StrOrPromise
    worth: Callable[[Score], float]


OPPONENTS = TieBreak(
    "opponents",
    pgettext_lazy("tie-break", "Opponents"),
    gettext_lazy(
        "The points of everyone you were paired with, added up (Buchholz). "
        "It is higher if your opponents were stronger."
    ),
    lambda score: score.opponent_total,
)
QUALITY = TieBreak(
    "quality",
    pgettext_lazy("tie-break", "Quality"),
    gettext_lazy(
        "The points of everyone you beat, and half the points of everyone you drew with "
        "(Sonneborn–Berger)."
    ),
    lambda score: score.points * score.opponent_total,
)
HEAD_TO_HEAD = TieBreak(
    "head_to_head",
    pgettext_lazy("tie-break", "Head to head"),
    gettext_lazy("The points you took from the players who have the same total as you."),
    lambda score: score.points * score.is_against_equal,
)
WINS = TieBreak(
    "wins",
    pgettext_lazy("tie-break", "Wins"),
    gettext_lazy("How many times you won. A bye is not a win."),
    lambda score: score.points == WIN and not score.is_bye,
)


class Standing(NamedTuple):
    entrant: int
    rank: int  # shared by those whom nothing separates
    points: float
    tie_breaks: tuple[float, ...]
    played: int


def rank(
    entrants: Iterable[int], history: History, tie_breaks: Sequence[TieBreak]
) -> list[Standing]:
    """Best first. Those who share a rank stay in the order given."""
    scores = _scores(history)
    merit = {
        one: (history.points[one], *(sum(map(each.worth, scores[one]), 0.0) for each in tie_breaks))
        for one in entrants
    }
    ranks: dict[tuple[float, ...], int] = {}
    return [
        Standing(
            entrant=one,
            rank=ranks.setdefault(merit[one], place),
            points=merit[one][0],
            tie_breaks=merit[one][1:],
            played=sum(not score.is_bye for score in scores[one]),
        )
        for place, one in enumerate(sorted(merit, key=merit.__getitem__, reverse=True), 1)
    ]


def _scores(history: History) -> dict[int, list[Score]]:
    scores, totals = defaultdict(list), history.points
    for white, black, points, is_bye in history.meetings:
        if points is None:
            continue
        for one, other, won in ((white, black, points[0]), (black, white, points[1])):
            is_against_equal = other != NOBODY and totals[other] == totals[one]
            total = totals[one if other == NOBODY else other]
            scores[one].append(Score(won, total, is_against_equal, is_bye))
    return scores
