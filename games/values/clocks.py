"""Time controls, and the state of a round's two clocks."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Self

from django.utils.formats import number_format
from django.utils.translation import gettext, ngettext

from common.quoting import quoted
from common.refusals import Refusal
from engine.rules.position import Side

MIN_SECONDS, MAX_SECONDS, MAX_INCREMENT, MAX_DAYS = 30, 3 * 3600, 180, 14
_LONGEST_TEXT = 100
_DAY_MS = 86_400_000
_WRITTEN = re.compile(r"(?P<days>\d{1,6}) ?d(ays?)?|(?P<start>\d{1,6})( ?\+ ?(?P<more>\d{1,6}))?")


@dataclass(frozen=True, slots=True)
class Clock:
    """A clock with an increment, or some days for each move."""

    seconds: int = 0  # for each side, at the start
    increment: int = 0  # seconds added after each move
    days: int = 0  # for each move, instead

    @staticmethod
    def parse(text: str) -> "Clock":
        """From `180+2` or `3d`."""
        plain = unicodedata.normalize("NFKC", text) if len(text) <= _LONGEST_TEXT else ""
        written = _WRITTEN.fullmatch(" ".join(plain.lower().split()))
        if not written:
            # Translators: "180+2" and "3d" are notation, and stay as they are.
            words = gettext(
                "%(text)s is not a clock. Write seconds and an increment, such as 180+2, "
                "or days a move, such as 3d."
            )
            raise Refusal(words % {"text": quoted(text)})
        if written["days"]:
            return Clock.by_the_day(int(written["days"]))
        return Clock.for_each_side(int(written["start"]), int(written["more"] or 0))

    @staticmethod
    def by_the_day(days: int) -> "Clock":
        if not 1 <= days <= MAX_DAYS:
            raise Refusal(gettext("A move can have from 1 to %(most)d days.") % {"most": MAX_DAYS})
        return Clock(days=days)

    @staticmethod
    def for_each_side(seconds: int, increment: int) -> "Clock":
        if not MIN_SECONDS <= seconds <= MAX_SECONDS:
            words = gettext(
                "A clock starts with %(least)d to %(most)s seconds, which is %(minutes)d minutes."
            )
            most = number_format(MAX_SECONDS, force_grouping=True)
            raise Refusal(
                words % {"least": MIN_SECONDS, "most": most, "minutes": MAX_SECONDS // 60}
            )
        if increment > MAX_INCREMENT:
            words = gettext("An increment can be at most %(most)d seconds.")
            raise Refusal(words % {"most": MAX_INCREMENT})
        return Clock(seconds, increment)

    def __str__(self) -> str:
        return f"{self.days}d" if self.days else f"{self.seconds}+{self.increment}"

    @property
    def label(self) -> str:
        if self.days:
            words = ngettext("%(days)d day a move", "%(days)d days a move", self.days)
            return words % {"days": self.days}
        if self.seconds % 60:
            # Translators: A clock's time in seconds, abbreviated.
            start = gettext("%(seconds)d s") % {"seconds": self.seconds}
        else:
            # Translators: A clock's time in minutes, abbreviated.
            start = gettext("%(minutes)d min") % {"minutes": self.seconds // 60}
        if not self.increment:
            return start
        # Translators: As in "3 min + 2 s": the time at the start, and the seconds added each move.
        return gettext("%(start)s + %(seconds)d s") % {"start": start, "seconds": self.increment}

    @property
    def start_ms(self) -> int:
        return self.days * _DAY_MS + self.seconds * 1000


@dataclass(frozen=True, slots=True)
class ClockState:
    """While a clock runs, what it has left is the distance to `deadline`.

    Until both sides have moved no clock runs, and the deadline is for the first move.
    """

    clock_has_started: bool = False
    white_ms: int = 0  # left when that side's clock last stopped
    black_ms: int = 0
    first_move_seconds: int = 0  # or no limit
    deadline: datetime | None = None  # for the side to move
    turn_starts_ms: Sequence[int] = ()  # what each mover had as their turn began, for takebacks
    held_until: datetime | None = None  # no clock runs before this
    held_ms: int = 0  # how much holding the round has used

    def stored_ms(self, side: Side) -> int:
        return self.white_ms if side is Side.WHITE else self.black_ms

    def with_ms(self, side: Side, left: int) -> Self:
        return replace(self, white_ms=left) if side is Side.WHITE else replace(self, black_ms=left)
