"""An event's standings, and scores as people write them."""

import math
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from django.utils.translation import ngettext

from events.models import Entrant, Event
from events.systems import standings
from events.systems.history import History
from events.systems.standings import Standing

_FRACTIONS = {0: "", 0.25: "¼", 0.5: "½", 0.75: "¾"}


class Row(NamedTuple):
    entrant: Entrant
    standing: Standing


def table(event: Event, entrants: Iterable[Entrant], history: History) -> list[Row]:
    """Someone who was removed has no row, but their opponents keep what they scored."""
    ranked = {each.pk: each for each in entrants if each.is_ranked}
    ranks = standings.rank(ranked, history, event.tie_breaks)
    return [Row(ranked[each.entrant], each) for each in ranks]


def written(points: float) -> str:
    return f"{int(points) or ''}{_FRACTIONS[points % 1]}" or "0"


def counted(points: float) -> str:
    """Half a point is singular too."""
    words = ngettext("%(points)s point", "%(points)s points", math.ceil(points))
    return words % {"points": written(points)}


def podium(rows: Iterable[Row]) -> list[tuple[int, list[Row]]]:
    """The first three ranks, each with all who share it. Nobody stands there without a point."""
    placed = (row for row in rows if row.standing.rank <= 3 and row.standing.points)
    return [(rank, list(step)) for rank, step in groupby(placed, lambda row: row.standing.rank)]
