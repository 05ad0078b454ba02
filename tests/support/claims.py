"""A second referee, which checks each reason against the position and the line.

It shares no code with the engine: it has its own board, its own lines and its own gravity.
"""

# A benchmark imports this, which brings it before mypy. Like the tests, it needs no annotations.
# mypy: allow-untyped-defs, allow-untyped-calls, no-check-untyped-defs

from dataclasses import dataclass
from itertools import product
from typing import Any

STEPS = {"down": (0, -1), "up": (0, 1), "left": (-1, 0), "right": (1, 0)}
CYCLES = {"clockwise": "down left up right", "anticlockwise": "down right up left"}
OTHER = {"white": "black", "black": "white"}
VAGUE = {"open_lines", "build_up", "as_gravity_falls", "takes_first", "blocks"}


def place(square):
    return ord(square[0]) - ord("a"), int(square[1:]) - 1


def name(column, row):
    return f"{chr(ord('a') + column)}{row + 1}"


@dataclass(frozen=True)
class Board:
    format: object
    moves: tuple[Any, ...]
    directions: tuple[str, ...]

    @property
    def turn(self):
        return "black" if len(self.moves) % 2 else "white"

    def owner(self, square):
        if square in self.moves:
            return "black" if self.moves.index(square) % 2 else "white"
        return None

    def holds(self, column, row):
        return 0 <= column < self.format.width and 0 <= row < self.format.height

    def empty(self):
        every = product(range(self.format.width), range(self.format.height))
        return [name(*each) for each in every if name(*each) not in self.moves]

    def ways(self, ahead=0):
        """The directions that a coming move may have."""
        gravity, spell = str(self.format.gravity), (len(self.moves) + ahead) // self.format.spell
        if gravity in CYCLES:
            return [CYCLES[gravity].split()[spell % 4]]
        if gravity != "random":
            return [None if gravity == "off" else gravity]
        if spell < len(self.directions):
            return [self.directions[spell]]
        barred = self.directions[spell - spell % 4 :] or self.directions[-1:]
        return [way for way in STEPS if way not in barred]

    def beneath(self, square, way):
        column, row = (at + step for at, step in zip(place(square), STEPS[way], strict=True))
        return name(column, row) if self.holds(column, row) else None

    def rests(self, square, way):
        under = way and self.beneath(square, way)
        return square not in self.moves and (not under or under in self.moves)

    def runs(self, square):
        (column, row), target = place(square), self.format.target
        for (across, up), first in product([(1, 0), (0, 1), (1, 1), (1, -1)], range(target)):
            places = [(column + across * i, row + up * i) for i in range(-first, target - first)]
            if all(self.holds(*each) for each in places):
                yield tuple(name(*each) for each in places)

    def completes(self, square, side, run):
        return all(self.owner(each) == side for each in run if each != square)

    def wins(self, square, side):
        runs = self.runs(square)
        return square not in self.moves and any(self.completes(square, side, r) for r in runs)

    def wins_now(self):
        (way,) = self.ways()
        return [
            each for each in self.empty() if self.rests(each, way) and self.wins(each, self.turn)
        ]

    def with_move(self, square):
        return Board(self.format, (*self.moves, square), self.directions)


def is_specific(found: Any) -> bool:
    """Whether the reasons that the reader is given name something on the board."""
    told = found.better_line if found.missed_more else found.sequel
    return any(reason.code not in VAGUE and reason.squares for reason in told.reasons)


def check_assessment(position: Any, move: str, found: Any) -> None:
    check(position, (move, *found.sequel.moves), found.sequel.reasons, found.sequel.directions)
    if found.better:
        line = found.better_line
        check(position, line.moves, line.reasons, line.directions, found.sequel.reasons)


def check(position, moves, reasons, directions=(), against=()):
    """`moves` start with the move that the reasons are about."""
    seen = Board(position.format, position.landed, position.revealed)
    assert not directions or directions[: len(seen.directions)] == seen.directions
    boards = [Board(seen.format, seen.moves, directions or seen.directions)]
    for index, move in enumerate(moves):
        (way,) = boards[-1].ways()
        assert boards[-1].rests(move, way), f"{move} cannot be played"
        assert index == len(moves) - 1 or not boards[-1].wins(move, boards[-1].turn)
        boards.append(boards[-1].with_move(move))
    claims = Claims(seen, boards, moves, against)
    for reason in reasons:
        try:
            assert not reason.run or any(reason.run in seen.runs(s) for s in reason.squares)
            assert all(boards[-1].owner(move) == reason.side for move in reason.moves)
            getattr(claims, reason.code)(reason, *reason.squares)
        except AssertionError as error:
            error.add_note(f"{reason}\nin {position.format} after {seen.moves}, then {moves}")
            raise


class Claims:
    """One method for each code, which asserts what its sentence says."""

    def __init__(self, seen, boards, moves, against):
        self.seen, self.boards, self.moves, self.against = seen, boards, moves, against
        self.move, self.after = moves[0], seen.with_move(moves[0])

    def completes_line(self, reason, square):
        assert square == self.move
        assert square in self.seen.wins_now()

    def blocks(self, reason, square):
        assert square == self.move
        assert self.seen.wins(square, OTHER[reason.side])
        assert any(self.seen.rests(square, way) for way in self.seen.ways(1))

    def missed_win(self, reason, square):
        assert square in self.seen.wins_now()
        assert self.move not in self.seen.wins_now()
        assert self.seen.completes(square, reason.side, reason.run)

    def _loses_at_once(self, reason, square):
        ways = [way for way in self.after.ways() if self.after.rests(square, way)]
        assert ways
        assert reason.side == self.after.turn
        assert self.after.completes(square, reason.side, reason.run)
        assert set(reason.directions) == set(ways) - {None}
        assert reason.is_chance == (len(ways) < len(self.after.ways()))
        return ways

    def missed_block(self, reason, square):
        assert any(self.seen.rests(square, way) for way in self._loses_at_once(reason, square))
        assert self.seen.rests(square, *self.seen.ways())

    def one_of_two(self, reason, blocked, square):
        self._loses_at_once(reason, square)
        assert blocked == self.move
        assert self.seen.wins(blocked, reason.side)

    def supports(self, reason, square):
        for way in self._loses_at_once(reason, square):
            assert self.seen.beneath(square, way) == self.move

    def gravity_turns(self, reason, square):
        self._loses_at_once(reason, square)
        assert not self.seen.rests(square, *self.seen.ways())

    def spoils_threat(self, reason, square):
        assert self.seen.completes(square, self.seen.turn, reason.run)
        assert all(self.seen.beneath(square, way) == self.move for way in self.after.ways())
        assert self.moves[1] == square

    def _cornered(self, reason):
        """The board on which the defender, who has no win of their own, faces the finish."""
        if reason.moves:
            board = self.boards[self.moves.index(reason.moves[0]) + 1]
        else:
            board = self.boards[-3]
        assert board.turn == OTHER[reason.side]
        for way in board.ways():
            assert not any(board.rests(s, way) and board.wins(s, board.turn) for s in board.empty())
        if len(self.moves) > 1:
            assert self.boards[-2].wins(self.moves[-1], reason.side)
            assert reason.code == "fork" or self.moves[-1] in reason.squares
        return board

    def double_threat(self, reason, first, second):
        board = self._cornered(reason)
        assert first != second
        for square, way in product((first, second), board.ways(1)):
            assert board.wins(square, reason.side)
            assert board.rests(square, way)

    def stacked_threats(self, reason, lower, upper):
        board = self._cornered(reason)
        assert board.wins(lower, reason.side)
        assert board.wins(upper, reason.side)
        for way in board.ways(1):
            assert board.rests(lower, way)
            assert board.beneath(upper, way) == lower

    def next_direction(self, reason, square):
        board = self._cornered(reason)
        assert board.wins(square, reason.side)
        assert not any(board.rests(square, way) for way in board.ways())
        assert set(reason.directions) == set(board.ways(1))
        assert all(board.rests(square, way) for way in reason.directions)

    def zugzwang(self, reason, square, beneath):
        board = self._cornered(reason)
        (way,), (then,) = board.ways(), board.ways(1)
        assert self.moves[-2:] == (beneath, square)
        assert board.beneath(square, then) == beneath
        assert not any(board.rests(s, then) and board.wins(s, reason.side) for s in board.empty())
        assert all(board.with_move(s).wins_now() for s in board.empty() if board.rests(s, way))
        if reason.counts:
            lane = 0 if way in ("up", "down") else 1
            others = [s for s in board.empty() if place(s)[lane] != place(square)[lane]]
            assert reason.counts == (len(others),)

    def _height(self, square):
        below = self.seen.beneath(square, *self.seen.ways())
        return 1 + self._height(below) if below else 1

    def odd_threat(self, reason, square, beneath):
        self.zugzwang(reason, square, beneath)
        assert (reason.side, self._height(square) % 2) == ("white", 1)

    def even_threat(self, reason, square, beneath):
        self.zugzwang(reason, square, beneath)
        assert (reason.side, self._height(square) % 2) == ("black", 0)

    def forcing_sequence(self, reason, *blocks):
        start = self.moves.index(reason.moves[0])
        assert start <= 1
        for number, (move, block) in enumerate(zip(reason.moves, blocks, strict=True)):
            index = start + 2 * number
            board = self.boards[index + 1]
            assert self.moves[index : index + 2] == (move, block)
            assert board.wins(block, reason.side)
            assert board.rests(block, *board.ways(1))

    def fork(self, reason, *squares):
        board, needs = self._cornered(reason), []
        for square in squares:
            made = Board(board.format, (*board.moves, None, square), ())
            needs.append({square, *(s for s in board.empty() if made.wins(s, reason.side))})
            assert len(needs[-1]) > 2
        assert not needs[0] & needs[1]

    def threat(self, reason, square):
        index = self.moves.index(reason.moves[0]) + 1 if reason.moves else 0
        board = self.boards[index]
        assert square in board.empty()
        assert board.completes(square, reason.side, reason.run)
        if reason.moves:
            assert not self.boards[index - 1].wins(square, reason.side)
        else:  # "and that decides the game"
            assert square in self.moves[-2:] or self.boards[-1].wins(square, reason.side)

    def build_up(self, reason):
        assert self.moves.index(reason.moves[0]) <= 1
        assert self.boards[-2].wins(self.moves[-1], reason.side)

    def as_gravity_falls(self, reason):
        drawn = self.boards[0].directions
        assert drawn == (*self.seen.directions, *reason.directions)
        for spell in range(len(self.seen.directions), len(drawn)):
            before = (None,) * self.seen.format.spell * spell
            assert drawn[spell] in Board(self.seen.format, before, drawn[:spell]).ways()

    def takes_first(self, reason, square):
        assert square == self.move
        assert any(square in (*each.moves, *each.squares, *each.run) for each in self.against)

    def open_lines(self, reason, *squares):
        board, other = self.seen, OTHER[reason.side]
        counts = [
            sum(other not in map(board.owner, run) for run in board.runs(square))
            for square in squares
        ]
        assert list(reason.counts) == counts
        assert counts[0] > max(counts[1:], default=0)
