"""What has happened in an event, as plain values. An entrant is known by a number above zero."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

# The opponent of whoever is left over: a bye, or the computer.
NOBODY = 0

Pair = tuple[int, int]


class Meeting(NamedTuple):
    white: int
    black: int
    points: tuple[float, float] | None = None  # None until it is decided
    is_bye: bool = False


class History:
    def __init__(self, meetings: Iterable[Meeting] = ()) -> None:
        self.meetings: list[Meeting] = []
        self.points: defaultdict[int, float] = defaultdict(float)
        self.opponents: defaultdict[int, Counter[int]] = defaultdict(Counter)
        self.last_opponent: dict[int, int] = {}
        self.surplus: Counter[int] = Counter()  # starts, less the times that they went second
        self._last_start: Counter[int] = Counter()
        for meeting in meetings:
            self.add(meeting)

    def add(self, meeting: Meeting) -> None:
        self.meetings.append(meeting)
        white, black = meeting.white, meeting.black
        white_points, black_points = meeting.points or (0, 0)
        for one, other, points, start in (
            (white, black, white_points, 1),
            (black, white, black_points, -1),
        ):
            self.opponents[one][other] += 1
            self.last_opponent[one] = other
            if one != NOBODY:
                self.points[one] += points
                if not meeting.is_bye:
                    self.surplus[one] += start
                    self._last_start[one] = start

    def have_met(self, one: int, other: int) -> bool:
        return other in self.opponents[one]

    def byes(self, entrant: int) -> int:
        return self.opponents[entrant][NOBODY]

    def starter_first(self, pair: Pair) -> Pair:
        """Whoever has started less often starts, or else whoever went second last time."""
        white, black = sorted(pair, key=lambda one: (self.surplus[one], self._last_start[one]))
        return white, black

    def clash(self, pair: Pair) -> int:
        """How far both are owed the same side. One of them must end up further out than this."""
        one, other = self.surplus[pair[0]], self.surplus[pair[1]]
        return min(abs(one), abs(other)) if one * other > 0 else 0
