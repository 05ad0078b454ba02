"""An event's whole record: its cross-table, its boards, and their spreadsheets."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from common.stand_ins import StandIn
from engine.rules.position import Side
from events import scores
from events.models import Entrant, Event, Pairing, System
from events.scores import Row
from games.models import Round

_WIDEST_GRID = 20
_PRINTED_COLUMNS = 12
_COMPUTERS_COLUMN = "C"


class Board(NamedTuple):
    pairing: Pairing
    white: str
    black: str
    reviews: list[str]  # the ids of its rounds that are over, and in which a player moved
    given_moves: list[str]

    @property
    def score(self) -> str:
        return "–".join(map(scores.written, self.pairing.points or ()))


class Cell(NamedTuple):
    """A board, from one entrant's side."""

    board: Board
    side: Side
    opponent: int | None
    opponent_line: int | None  # in the cross-table

    @property
    def points(self) -> float | None:
        points = self.board.pairing.points
        return points[self.side is Side.BLACK] if points else None

    @property
    def opponent_name(self) -> str:
        return self.board.black if self.side is Side.WHITE else self.board.white


Line = tuple[Row, list[Cell | None]]


class Report:
    def __init__(self, event: Event) -> None:
        self.event = event
        self._pairings = list(event.pairings.all())
        self._entrants = event.entrants.in_bulk()
        self.rows = scores.table(event, self._entrants.values(), event.history())

    @cached_property
    def boards(self) -> list[Board]:
        rounds = Round.objects.filter(room_code__in=self.event.pairings.values("room"))
        reviews, openings = defaultdict(list), {}
        rows = rounds.order_by("started_at").values_list(
            "pk", "room_code", "moves", "given_moves", "ending"
        )
        for round_id, room, moves, given, ending in rows:
            openings[room] = moves[:given]
            if ending and moves[given:]:
                reviews[room].append(round_id)

        def name(entrant_id: int | None) -> str:
            return self._entrants[entrant_id].name if entrant_id else StandIn.COMPUTER

        return [
            Board(
                each,
                name(each.white_id),
                "" if each.is_bye else name(each.black_id),
                reviews[each.room_id or ""],
                openings.get(each.room_id or "", []),
            )
            for each in self._pairings
        ]

    def boards_of(self, entrant: Entrant) -> list[Board]:
        return [cell.board for cell in self._cells[entrant.pk]]

    @property
    def is_grid(self) -> bool:
        """A round robin has a column for each opponent, while that fits on a page."""
        return self.event.system == System.ROUND_ROBIN and len(self.rows) <= _WIDEST_GRID

    @cached_property
    def columns(self) -> list[int | str]:
        if self.is_grid:
            return [
                *range(1, len(self.rows) + 1),
                *([_COMPUTERS_COLUMN] if self.event.computer else []),
            ]
        longest = max(map(len, self._cells.values()), default=0)
        return list(range(1, (self.event.heat or longest) + 1))

    @cached_property
    def cross_table(self) -> list[Line]:
        lines = []
        for row in self.rows:
            theirs = enumerate(self._cells[row.entrant.pk], 1)
            cells = {self._column_of(cell, turn): cell for turn, cell in theirs}
            lines.append((row, [cells.get(column) for column in self.columns]))
        return lines

    def printed_tables(self) -> list[tuple[list[int | str], list[Line]]]:
        """The cross-table cut into parts that each fit across a page, if the whole does not."""
        if len(self.columns) <= _PRINTED_COLUMNS:
            return []
        parts = (
            slice(first, first + _PRINTED_COLUMNS)
            for first in range(0, len(self.columns), _PRINTED_COLUMNS)
        )
        return [
            (self.columns[part], [(row, cells[part]) for row, cells in self.cross_table])
            for part in parts
        ]

    def _column_of(self, cell: Cell, turn: int) -> int | str | None:
        if self.is_grid:
            return cell.opponent_line if cell.opponent else _COMPUTERS_COLUMN
        return cell.board.pairing.heat or turn

    @cached_property
    def _cells(self) -> defaultdict[int, list[Cell]]:
        lines = {row.entrant.pk: line for line, row in enumerate(self.rows, 1)}
        cells = defaultdict(list)
        for board in self.boards:
            white, black = board.pairing.white_id, board.pairing.black_id
            for side, one, other in ((Side.WHITE, white, black), (Side.BLACK, black, white)):
                if one:
                    cells[one].append(Cell(board, side, other, lines.get(other or 0)))
        return cells

    def standings_sheet(self) -> Iterator[list[object]]:
        tie_breaks = [each.key for each in self.event.tie_breaks]
        yield ["rank", "name", "points", *tie_breaks, "played", "state"]
        for entrant, standing in self.rows:
            figures = (f"{each:g}" for each in (standing.points, *standing.tie_breaks))
            state = "finished" if entrant.has_finished else entrant.state
            yield [standing.rank, entrant.name, *figures, standing.played, state]

    def boards_sheet(self) -> Iterator[list[object]]:
        yield [
            *("round", "board", "white", "black"),
            *("white_points", "black_points", "decision", "records"),
            *(["given_moves"] if self.event.opening else []),
        ]
        for pairing, white, black, reviews, given_moves in self.boards:
            points = [f"{each:g}" for each in pairing.points] if pairing.points else ["", ""]
            yield [
                *(pairing.heat or "", pairing.number, white, black),
                *(*points, pairing.decision, " ".join(reviews)),
                *([" ".join(given_moves)] if self.event.opening else []),
            ]
