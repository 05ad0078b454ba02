"""Beat's scheduler. Celery's own reads the system's clock, and stalls when that is set back."""

import time
from typing import Any

from celery.beat import Scheduler

from hosting.serving import vitals

# Nothing remembers past runs, so a long interval must not start anew with every restart.
_LONGEST_FIRST_WAIT = 600


class SteadyScheduler(Scheduler):
    def setup_schedule(self) -> None:
        self.merge_inplace(self.app.conf.beat_schedule)
        self._seconds: dict[str, float] = {
            name: entry["schedule"] for name, entry in self.app.conf.beat_schedule.items()
        }
        self._due_at = {
            name: time.monotonic() + min(seconds, _LONGEST_FIRST_WAIT)
            for name, seconds in self._seconds.items()
        }

    def tick(self, *args: Any, **kwargs: Any) -> float:
        """Queue whatever is due, and return the seconds until the next tick."""
        for name, entry in self.schedule.items():
            if self._due_at[name] <= time.monotonic():
                self._due_at[name] = time.monotonic() + self._seconds[name]
                self.apply_entry(entry, producer=self.producer)
        vitals.show_life("beat")
        return min(min(self._due_at.values()) - time.monotonic(), vitals.INTERVAL)
