"""Timing an opponent's absence so that an outage never counts."""

import math
import time

from django.conf import settings


class AbsenceClock:
    """It runs only while the waiting player's own socket is open and the site is healthy.

    Any break starts it again, because the opponent may have been unable to come back.
    """

    def __init__(self) -> None:
        self.since: float | None = None
        self._healthy_at = time.monotonic()

    def observe(self, *, is_absent: bool) -> None:
        if not is_absent or not self._is_healthy:
            self.since = None
        elif self.since is None:
            self.since = time.monotonic()

    def note_health(self, is_healthy: bool) -> None:
        if not is_healthy or not self._is_healthy:
            self.since = None
        self._healthy_at = time.monotonic() if is_healthy else -math.inf

    @property
    def remaining_ms(self) -> int | None:
        if self.since is None or not self._is_healthy:
            return None
        left = self.since + settings.SECONDS["absence"] - time.monotonic()
        return max(math.ceil(left * 1000), 0)

    @property
    def _is_healthy(self) -> bool:
        return time.monotonic() - self._healthy_at < 2 * settings.SECONDS["heartbeat"] + 1
