"""An event's standings, and scores as people write them."""

import math
from collections.abc import Collection, Iterable
from itertools import groupby
from typing import NamedTuple

from django.db.models import Count, Q
from django.utils.translation import ngettext

from engine.rules.position import Result, Side
from events.models import Entrant, Event, Pairing
from events.systems import standings
from events.systems.history import History
from events.systems.standings import DRAW, WIN, Standing

_FRACTIONS = {0: "", 0.25: "¼", 0.5: "½", 0.75: "¾"}


class Row(NamedTuple):
    entrant: Entrant
    standing: Standing


def table(event: Event, entrants: Iterable[Entrant], history: History) -> list[Row]:
    """Someone who was removed has no row, but their opponents keep what they scored."""
    ranked = {each.pk: each for each in entrants if each.is_ranked}
    ranks = standings.rank(ranked, history, event.tie_breaks)
    return [Row(ranked[each.entrant], each) for each in ranks]


class Tally(NamedTuple):
    points: float = 0
    boards: int = 0  # without byes
    missed: int = 0  # forfeited without ever coming to the board

    @property
    def never_came(self) -> bool:
        return 0 < self.boards == self.missed


def tallies(codes: Collection[str]) -> dict[int, Tally]:
    """For each entrant of these events who was paired. The database adds up the boards."""
    found: dict[int, Tally] = {}
    pairings = Pairing.objects.filter(event__in=codes).order_by()
    for side in map(str, Side):
        is_missed = Q(decision=Pairing.Decision.FORFEIT, **{f"{side}_came": False})
        rows = pairings.values_list(side).annotate(
            wins=Count("pk", filter=Q(result=side)),
            draws=Count("pk", filter=Q(result=Result.DRAW)),
            boards=Count("pk", filter=~Q(decision=Pairing.Decision.BYE)),
            missed=Count("pk", filter=is_missed & ~Q(result=side)),
        )
        for entrant, wins, draws, boards, missed in rows:
            so_far = found.get(entrant, Tally())
            points = so_far.points + wins * WIN + draws * DRAW
            found[entrant] = Tally(points, so_far.boards + boards, so_far.missed + missed)
    return found


def written(points: float) -> str:
    return f"{int(points) or ''}{_FRACTIONS[points % 1]}" or "0"


def counted(points: float) -> str:
    """Half a point is singular too."""
    # Translators: The points may be ½ or 2½. The form is chosen by the next whole number.
    words = ngettext("%(points)s point", "%(points)s points", math.ceil(points))
    return words % {"points": written(points)}


def podium(rows: Iterable[Row]) -> list[tuple[int, list[Row]]]:
    """The first three ranks, each with all who share it. Nobody stands there without a point."""
    placed = (row for row in rows if row.standing.rank <= 3 and row.standing.points)
    return [(rank, list(step)) for rank, step in groupby(placed, lambda row: row.standing.rank)]
