"""The term table. It is counted from the results each time, so a correction shows at once."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from django.utils import timezone

from clubs.models import Leaver, Member, Term
from clubs.term import terms
from events import scores
from events.models import Entrant, Event
from events.scores import Tally

# What someone did in each event that they entered, by its code.
Record = dict[str, Tally]

_PRINTED_EVENTS = 12


class Cell(NamedTuple):
    """One member in one event."""

    points: float | None  # None if they did not come
    was_expected: bool  # they had joined the club by then
    is_dropped: bool = False  # it is not among their best


@dataclass
class Line:
    name: str
    player_id: int | None
    cells: list[Cell]
    rank: int = field(init=False)  # shared by those on the same total

    @property
    def total(self) -> float:
        return sum(cell.points or 0 for cell in self.cells if not cell.is_dropped)

    @property
    def attended(self) -> int:
        return sum(cell.points is not None for cell in self.cells)

    @property
    def possible(self) -> int:
        return sum(cell.was_expected for cell in self.cells)


class Table:
    def __init__(self, term: Term) -> None:
        self.term = term
        started = list(terms.events_of(term))
        by_player, by_leaver, scored_in = _records([event.code for event in started])
        # One that ended with no result was a false start, and nobody was absent from it.
        self.events = [each for each in started if each.code in scored_in or not each.is_over]
        members = term.club.members.select_related("player__user")
        leavers = Leaver.objects.filter(pk__in=by_leaver).order_by("pk")
        lines = [
            *(
                self._line(each, each.player_id, by_player[each.player_id])
                for each in members
                if not term.ended_at or each.joined_at <= term.ended_at
            ),
            *(self._line(each, None, by_leaver[each.pk]) for each in leavers),
        ]
        self.lines = sorted(lines, key=lambda line: (-line.total, line.name.casefold()))
        ranks: dict[float, int] = {}
        for place, line in enumerate(self.lines, 1):
            line.rank = ranks.setdefault(line.total, place)

    def _line(self, person: Member | Leaver, player_id: int | None, record: Record) -> Line:
        cells = [_cell(event, record.get(event.code), person.joined_at) for event in self.events]
        if self.term.best:
            came = [index for index, cell in enumerate(cells) if cell.points is not None]
            came.sort(key=lambda index: -(cells[index].points or 0))
            for index in came[self.term.best :]:
                cells[index] = cells[index]._replace(is_dropped=True)
        return Line(str(person), player_id, cells)

    @property
    def printed_parts(self) -> list[str]:
        """Slices of the events that each fit across a page, if they do not all fit."""
        firsts = range(0, len(self.events), _PRINTED_EVENTS)
        return [f"{each}:{each + _PRINTED_EVENTS}" for each in firsts] if len(firsts) > 1 else []

    def sheet(self) -> Iterator[list[object]]:
        """An event's column is empty for someone who did not come."""
        days = [timezone.localdate(event.started_at) for event in self.events]
        titles = [f"{day} {event.name}" for day, event in zip(days, self.events, strict=True)]
        yield ["rank", "name", "points", "attended", "possible", *titles]
        for line in self.lines:
            points = ["" if cell.points is None else f"{cell.points:g}" for cell in line.cells]
            yield [line.rank, line.name, f"{line.total:g}", line.attended, line.possible, *points]


def _records(codes: list[str]) -> tuple[Mapping[int, Record], Mapping[int, Record], set[str]]:
    """Each player's, each leaver's, and the events in which anyone has scored."""
    by_player: defaultdict[int, Record] = defaultdict(dict)
    by_leaver: defaultdict[int, Record] = defaultdict(dict)
    tallies, scored_in = scores.tallies(codes), set()
    places = Entrant.objects.filter(event__in=codes).order_by()
    for key, code, state, player, leaver in places.values_list(
        "pk", "event", "state", "player", "leavers"
    ):
        tally = tallies.get(key, Tally())
        if tally.points:
            scored_in.add(code)
        if state in Entrant.UNRANKED:
            continue
        if leaver:
            by_leaver[leaver][code] = tally
        elif player:
            by_player[player][code] = tally
    return by_player, by_leaver, scored_in


def _cell(event: Event, tally: Tally | None, joined_at: datetime) -> Cell:
    if tally is not None and (tally.points or not tally.never_came):
        return Cell(tally.points, was_expected=True)
    was_a_member = event.started_at is not None and joined_at <= event.started_at
    return Cell(None, was_expected=was_a_member or tally is not None)
