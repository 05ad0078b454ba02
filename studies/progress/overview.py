"""What the progress page says about a player's rounds, in one format or in all of them."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from statistics import fmean

from django.utils import timezone
from django.utils.formats import date_format

from accounts.models import Player
from common import charts
from computer import my_level
from engine.rules.position import Side
from studies.models import Performance
from studies.progress import habits
from studies.progress.performances import RECENT

STRETCH = 5  # rounds that are averaged, since one alone says little

_ACCURACY_TICKS, _LEVEL_TICKS = (0, 25, 50, 75, 100), (1, 4, 8, 12)
_HABITS_SHOWN = 4


@dataclass(frozen=True)
class Level:
    format: str
    now: int
    chart: charts.Trend


@dataclass(frozen=True)
class Overview:
    player: Player
    format: str = ""

    @cached_property
    def formats(self) -> list[str]:
        """Those that there is something to say about."""
        reviewed = Performance.objects.of(self.player).values_list("round__format", flat=True)
        climbed = my_level.history(self.player).order_by().values_list("format", flat=True)
        return sorted({*reviewed.distinct(), *climbed.distinct()})

    @cached_property
    def performances(self) -> list[Performance]:
        """The recent ones, oldest first."""
        theirs = Performance.objects.of(self.player).select_related("round")
        chosen = theirs.filter(round__format=self.format) if self.format else theirs
        return list(chosen.order_by("-round__changed_at")[:RECENT])[::-1]

    @cached_property
    def accuracies(self) -> list[tuple[str, int]]:
        return [
            (_day(each.round.changed_at), each.accuracy)
            for each in self.performances
            if each.accuracy is not None
        ]

    @property
    def lately(self) -> list[int]:
        return [accuracy for _, accuracy in self.accuracies[-STRETCH:]]

    @property
    def accuracy(self) -> int | None:
        return round(fmean(self.lately)) if self.lately else None

    @property
    def earlier_accuracy(self) -> int | None:
        """Over the stretch before the latest, once there is a whole one."""
        before = [accuracy for _, accuracy in self.accuracies[-2 * STRETCH : -STRETCH]]
        return round(fmean(before)) if len(before) == STRETCH else None

    @property
    def accuracy_chart(self) -> charts.Trend:
        return charts.trend(self.accuracies, _ACCURACY_TICKS, average_of=STRETCH)

    @cached_property
    def level(self) -> Level | None:
        """Each format has its own, so with none chosen this is the one that was played last."""
        history = my_level.history(self.player)
        last = (history.filter(format=self.format) if self.format else history).last()
        if last is None:
            return None
        results = list(history.filter(format=last.format).reverse()[:RECENT])[::-1]
        points = [(_day(results[0].at), results[0].level_before)]
        points += [(_day(result.at), result.level) for result in results]
        return Level(last.format, last.level, charts.trend(points, _LEVEL_TICKS))

    @cached_property
    def habits(self) -> list[habits.Habit]:
        return habits.of(self.performances)[:_HABITS_SHOWN]

    @property
    def last_trouble(self) -> Performance | None:
        """The latest that was lost or had a mistake, whether or not the review could name it."""
        troubled = (
            each
            for each in reversed(self.performances)
            if each.mistakes or each.round.result == Side(each.side).other
        )
        return next(troubled, None)


def _day(moment: datetime) -> str:
    return date_format(timezone.localtime(moment), "MONTH_DAY_FORMAT")
