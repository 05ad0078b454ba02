"""How much the site was played on in its last days. The database does all the counting."""

from collections import Counter
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from itertools import pairwise

from django.db.models import Count, QuerySet
from django.template.defaultfilters import date as format_date
from django.utils.translation import pgettext

from common import charts, identity
from engine.rules.formats import Format
from games.formats.catalog import NamedFormat, named_format
from games.models import Round

DAYS = 30
_GAMES_LISTED = 5


@dataclass(frozen=True)
class Usage:
    days: list[date]
    rounds: list[int]
    players: list[int]
    most_played: list[tuple[NamedFormat, int]]

    @property
    def rounds_chart(self) -> list[charts.Bar]:
        return self._chart(self.rounds)

    @property
    def players_chart(self) -> list[charts.Bar]:
        return self._chart(self.players)

    def _chart(self, counts: list[int]) -> list[charts.Bar]:
        # Translators: How a chart writes a day, as briefly as it can: "j M" gives "30 Dec". The
        # letters are those of https://docs.djangoproject.com/en/5.2/ref/templates/builtins/#date
        pattern = pgettext("date format", "j M")
        labels = (format_date(day, pattern) for day in self.days)
        return charts.bars(list(zip(labels, counts, strict=True)))


def recent() -> Usage:
    """A round counts on the day that it began, and so do its players."""
    today, zone = identity.today(), identity.zone()
    days = [today + timedelta(days=shift) for shift in range(1 - DAYS, 2)]
    midnights = [datetime.combine(day, time(), zone) for day in days]
    # A range for each day, because on SQLite grouping by a zone's date calls Python for every row.
    by_day = [_begun(start, end) for start, end in pairwise(midnights)]
    formats = [Counter(dict(it.values_list("format").annotate(rounds=Count("*")))) for it in by_day]
    in_all = sum(formats, Counter[str]())
    return Usage(
        days=days[:-1],
        rounds=[counts.total() for counts in formats],
        players=[_count_players(rounds) for rounds in by_day],
        most_played=[
            (named_format(Format.parse(format)), in_all[format])
            for format in sorted(in_all, key=lambda it: (-in_all[it], it))[:_GAMES_LISTED]
        ],
    )


def _begun(start: datetime, end: datetime) -> QuerySet[Round]:
    return Round.objects.played_here().filter(started_at__gte=start, started_at__lt=end)


def _count_players(rounds: QuerySet[Round]) -> int:
    white = rounds.exclude(white=None).values_list("white")
    black = rounds.exclude(black=None).values_list("black")
    return white.union(black).count()
