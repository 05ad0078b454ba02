"""The kinds of mistake that a player makes most, each with a study and puzzles to mend it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from engine.coaching.reasons.codes import Code
from engine.coaching.themes import Theme
from games.models import Round
from studies import course
from studies.models import Performance
from studies.puzzles.shelves import Shelf


@dataclass(frozen=True, eq=False)  # it is a key, so its words must not count
class Remedy:
    title: StrOrPromise
    advice: StrOrPromise
    study_slug: str
    theme: Theme

    @property
    def study(self) -> course.Study:
        return course.find(self.study_slug)


_TABLE = {
    (Code.MISSED_WIN,): Remedy(
        _("Missing a win in one"),
        _("Before anything else, look for a square that completes your line."),
        "support",
        Theme.WIN_IN_TWO,
    ),
    (Code.MISSED_BLOCK,): Remedy(
        _("Missing a block"),
        _("After each of their moves, ask where they could win next. Check the diagonals."),
        "support",
        Theme.BLOCK,
    ),
    (Code.SUPPORTS, Code.SPOILS_THREAT): Remedy(
        _("Supporting a winning square"),
        _("Your piece brings the next square within reach. See who gains from that."),
        "support",
        Theme.SUPPORT,
    ),
    (Code.DOUBLE_THREAT, Code.ONE_OF_TWO): Remedy(
        _("Overlooking a double threat"),
        _("Look for a move, yours or theirs, that makes two winning squares at once."),
        "double-threats",
        Theme.DOUBLE_THREAT,
    ),
    (Code.FORK,): Remedy(
        _("Overlooking a fork"),
        _("A square that two open lines share is worth taking first."),
        "forks",
        Theme.DOUBLE_THREAT,
    ),
    (Code.STACKED_THREATS,): Remedy(
        _("Overlooking stacked threats"),
        _("When one winning square rests on another, blocking the first supports the second."),
        "stacked-threats",
        Theme.STACKED_THREATS,
    ),
    (Code.FORCING_SEQUENCE,): Remedy(
        _("Overlooking a forcing sequence"),
        _("Each threat has only one answer, so you can follow a run of them to its end."),
        "forcing-sequences",
        Theme.FORCING,
    ),
    (Code.ODD_THREAT, Code.EVEN_THREAT): Remedy(
        _("Misjudging odd and even rows"),
        _("As the board fills, White tends to get the odd rows and Black the even ones."),
        "odd-and-even",
        Theme.ODD_AND_EVEN,
    ),
    (Code.ZUGZWANG,): Remedy(
        _("Miscounting the safe moves"),
        _("Nobody may pass. Count who will run out of harmless moves first."),
        "zugzwang",
        Theme.ZUGZWANG,
    ),
    (Code.GRAVITY_TURNS, Code.NEXT_DIRECTION): Remedy(
        _("Forgetting the next direction"),
        _("A square that nobody can reach now may be open once gravity turns."),
        "the-next-direction",
        Theme.NEXT_DIRECTION,
    ),
    (Code.OPEN_LINES, Code.THREAT): Remedy(
        _("Choosing a weaker square"),
        _("When nothing is urgent, take a square that many open lines run through."),
        "the-centre",
        Theme.QUIET_MOVE,
    ),
}
REMEDIES: dict[str, Remedy] = {code: remedy for codes, remedy in _TABLE.items() for code in codes}


class Time(NamedTuple):
    round: Round
    ply: int


@dataclass(frozen=True)
class Habit:
    remedy: Remedy
    times: list[Time]  # oldest first

    @property
    def rounds(self) -> int:
        return len({time.round for time in self.times})

    @property
    def latest(self) -> Time:
        return self.times[-1]

    @property
    def shelf(self) -> Shelf:
        """In the game of the latest time or under its gravity, if the theme has such puzzles."""
        theme, round = self.remedy.theme, self.latest.round
        alike = Shelf(theme=theme, gravity=round.gravity)
        same = replace(alike, format=round.format)
        return next((shelf for shelf in (same, alike) if shelf.puzzles), Shelf(theme=theme))


def of(performances: Sequence[Performance]) -> list[Habit]:
    """The commonest first. `performances` are oldest first."""
    times: dict[Remedy, list[Time]] = defaultdict(list)
    for performance in performances:
        for mistake in performance.mistakes:
            if remedy := REMEDIES.get(mistake["kind"]):
                times[remedy].append(Time(performance.round, mistake["ply"]))
    habits = (Habit(remedy, each) for remedy, each in times.items())
    return sorted(habits, key=lambda habit: len(habit.times), reverse=True)
