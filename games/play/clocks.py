"""Time controls: a clock with an increment, or some days for each move."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from common.quoting import quoted
from common.refusals import Refusal

MIN_SECONDS, MAX_SECONDS, MAX_INCREMENT, MAX_DAYS = 30, 3 * 3600, 180, 14
_DAY_MS = 86_400_000
_WRITTEN = re.compile(r"(?P<days>\d{1,6}) ?d(ays?)?|(?P<start>\d{1,6})( ?\+ ?(?P<more>\d{1,6}))?")


@dataclass(frozen=True, slots=True)
class Clock:
    seconds: int = 0  # for each side, at the start
    increment: int = 0  # seconds added after each move
    days: int = 0  # for each move, instead

    @staticmethod
    @lru_cache(maxsize=256)
    def parse(text: str) -> "Clock":
        """From `180+2` or `3d`."""
        written = _WRITTEN.fullmatch(" ".join(unicodedata.normalize("NFKC", text).lower().split()))
        if not written:
            raise Refusal(
                f"{quoted(text)} is not a clock. Write seconds and an increment, such as 180+2, "
                "or days a move, such as 3d."
            )
        if written["days"]:
            if not 1 <= int(written["days"]) <= MAX_DAYS:
                raise Refusal(f"A move can have from 1 to {MAX_DAYS} days.")
            return Clock(days=int(written["days"]))
        clock = Clock(int(written["start"]), int(written["more"] or 0))
        if not MIN_SECONDS <= clock.seconds <= MAX_SECONDS:
            raise Refusal(f"A clock starts with {MIN_SECONDS} to {MAX_SECONDS:,} seconds.")
        if clock.increment > MAX_INCREMENT:
            raise Refusal(f"An increment can be at most {MAX_INCREMENT} seconds.")
        return clock

    def __str__(self) -> str:
        return f"{self.days}d" if self.days else f"{self.seconds}+{self.increment}"

    @property
    def label(self) -> str:
        if self.days:
            return f"{self.days} day{'s' if self.days > 1 else ''} a move"
        start = f"{self.seconds} s" if self.seconds % 60 else f"{self.seconds // 60} min"
        return f"{start} + {self.increment} s" if self.increment else start

    @property
    def start_ms(self) -> int:
        return self.days * _DAY_MS + self.seconds * 1000

    def after_move(self, left_ms: int) -> int:
        return self.start_ms if self.days else left_ms + self.increment * 1000
