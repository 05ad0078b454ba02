"""The solver's Python face: it turns a position to gravity down and asks the kernel."""

from functools import cache

from engine.compiled.jit import new_record
from engine.rules.formats import FOUR_IN_A_ROW, Format
from engine.rules.gravity import Gravity
from engine.rules.position import Position
from engine.rules.squares import COORDINATES, Square, all_squares
from engine.solver.book import BOOK_EMPTY_SQUARES, opening_book
from engine.solver.negamax import bound
from engine.solver.scores import OutOfTime, Probe
from engine.solver.weights import ORDER_WEIGHTS
from engine.solver.workspace import ALL_RULES, MIRROR, NARROW, WIDE

MIRRORED_PLIES = 10  # later, a position and its mirror image seldom both arise


def upright(format: Format) -> tuple[int, int]:
    """The number of lanes, and their length."""
    if format.gravity in (Gravity.LEFT, Gravity.RIGHT):
        return format.height, format.width
    return format.width, format.height


def fits(format: Format) -> bool:
    lanes, length = upright(format)
    return format.gravity.is_fixed and format.target == 4 and lanes * (length + 1) <= 64


def has_book(format: Format) -> bool:
    return fits(format) and upright(format) == upright(FOUR_IN_A_ROW)


class BitboardSolver:
    """Solves positions of one board shape. Its table lasts from one position to the next."""

    def __init__(self, width: int, height: int, rules: int = ALL_RULES) -> None:
        self.work = work = new_record(NARROW if width <= 8 else WIDE)
        column = (1 << height) - 1
        floor = sum(1 << lane * (height + 1) for lane in range(width))
        work.width, work.height, work.rules = width, height, rules
        work.floor, work.board = floor, floor * column
        work.guards = _signed(floor << height)
        work.late_rows = floor * sum(1 << row for row in range(height - 1, -1, -2))
        work.mirror_above = width * height - (MIRRORED_PLIES if rules & MIRROR else -1)
        work.weights[:] = ORDER_WEIGHTS
        work.lane_numbers[0] = range(work.lane_numbers.size)
        for lane in range(width):
            work.columns[0, lane] = column << lane * (height + 1)
            work.centrality[0, lane] = min(lane, width - 1 - lane)

    @property
    def nodes(self) -> int:
        return int(self.work.nodes)

    def forget(self) -> None:
        self.work.table[:] = 0

    def probe(self, position: Position, deadline: float, *, use_book: bool = True) -> Probe:
        work, format, book = self.work, position.format, opening_book()
        mover, empty, turn = 0, int(work.board), position.turn
        bits = _bits(format)
        for square, side in position.pieces.items():
            empty ^= bits[square]
            if side is turn:
                mover |= bits[square]
        work.book_at = BOOK_EMPTY_SQUARES if use_book and has_book(format) else -1
        work.deadline, work.stopped = deadline, 0

        def ask(goal: int) -> int:
            found = bound(work, book, mover, empty, goal)
            if work["stopped"]:
                raise OutOfTime
            return found

        return ask


@cache
def _bits(format: Format) -> dict[Square, int]:
    _, length = upright(format)
    bits = {}
    for square in all_squares(format):
        column, row = COORDINATES[square]
        lane, depth = {
            Gravity.DOWN: (column, row),
            Gravity.UP: (column, length - 1 - row),
            Gravity.LEFT: (row, column),
            Gravity.RIGHT: (row, length - 1 - column),
        }[format.gravity]
        bits[square] = 1 << (lane * (length + 1) + depth)
    return bits


def _signed(bits: int) -> int:
    return bits - (1 << 64) if bits >> 63 else bits
