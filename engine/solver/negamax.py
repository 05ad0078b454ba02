"""The null-window search. It looks at all of a position's children at once, one to a lane."""

from numba import types

from engine.compiled.jit import Record, inline, kernel
from engine.compiled.machine import clock, lowest_bit_index
from engine.compiled.vectors import count_bits, lane, largest, load, positive_lanes, where
from engine.solver import table
from engine.solver.bitboards import playable, safe_moves, threats_of
from engine.solver.book import NOT_IN_BOOK, Book, book_score
from engine.solver.follow_up import follow_up_score, odd_threat_score
from engine.solver.ordering import appeal
from engine.solver.workspace import FOLLOW_UP, ODD_THREAT, TABLE, WORKSPACE_TYPES

_CLOCK_INTERVAL = 4095
_ABOVE_ANY_APPEAL = 1 << 24
_BOOK = types.Array(types.uint8, 1, "C", readonly=True)
_INT = types.int64


@inline
def _effort(nodes: int) -> int:
    """The number of binary digits in a count of nodes."""
    for shift in (1, 2, 4, 8, 16):
        nodes |= nodes >> shift
    return count_bits(nodes)


@kernel(*(_INT(work, _BOOK, *[_INT] * 7) for work in WORKSPACE_TYPES))
def _search(
    work: Record,
    book: Book,
    mover: int,
    empty: int,
    safe: int,
    their_threats: int,
    hashed: int,
    known: int,
    goal: int,
) -> int:
    """A lower bound on the mover's score if it reaches `goal`, otherwise an upper bound.

    The mover has no win in one, and `safe` holds at least one move. `known` is
    the table's entry for `hashed`.
    """
    work.nodes += 1
    if work.nodes & _CLOCK_INTERVAL == 0 and clock() > work.deadline:
        work.stopped = 1
    left = count_bits(empty)
    if left <= 2:
        return 0
    if goal <= 1 - left // 2:
        return 1 - left // 2

    theirs = work.board ^ empty ^ mover
    moves = load(work.columns, 0) & safe
    mine, spaces = moves | mover, moves ^ empty
    others = moves & 0 | theirs  # the same in every lane
    threats = threats_of(work, mine, spaces)
    replies = safe_moves(spaces, threats)
    untried = positive_lanes(moves)
    if untried & ~positive_lanes(replies):
        return (left - 1) // 2
    if goal > (left - 3) // 2:
        return (left - 3) // 2

    if left == work.book_at:
        listed = book_score(book, theirs, empty)
        if listed != NOT_IN_BOOK:
            table.remember(work, hashed, listed, listed, 4)
            return listed

    hashes = table.hash_of(work, others, mine, spaces, left > work.mirror_above)
    pending = untried
    while pending:
        table.expect(work, lane(hashes, lowest_bit_index(pending)))
        pending &= pending - 1

    if goal <= 4 and work.rules & (FOLLOW_UP if left & 1 else ODD_THREAT):
        if left & 1:
            proved = follow_up_score(work, others, mine, spaces, threats)
        else:
            proved = odd_threat_score(work, others, mine, spaces, threats)
        if positive_lanes(proved - goal + 1) & untried:
            return largest(where(moves, proved, -table.NO_BOUND))

    order = moves & 0
    if untried & (untried - 1):
        order = appeal(work, left & 1, moves, mine, others, spaces, threats, their_threats, replies)
    order = (order + _ABOVE_ANY_APPEAL) << 4 | load(work.lane_numbers, 0)

    # A child that the table has settled is a cut-off, or needs no search.
    best = -table.NO_BOUND
    pending = untried if work.rules & TABLE else 0
    while pending:
        column = lowest_bit_index(pending)
        pending &= pending - 1
        entry = table.look_up(work, lane(hashes, column))
        if -table.upper_bound(entry) >= goal:
            return -table.upper_bound(entry)
        if -table.lower_bound(entry) < goal:
            best = max(best, -table.lower_bound(entry))
            untried ^= 1 << column

    nodes_before = work.nodes
    while untried and best < goal:
        is_untried = (untried >> load(work.lane_numbers, 0)) & 1
        column = largest(where(is_untried, order, 0)) & 15
        untried ^= 1 << column
        child = lane(hashes, column)
        score = -_search(
            work,
            book,
            theirs,
            lane(spaces, column),
            lane(replies, column),
            lane(threats, column),
            child,
            table.look_up(work, child),
            1 - goal,
        )
        if work.stopped:
            return 0
        best = max(best, score)

    effort = _effort(work.nodes - nodes_before)
    if best >= goal:
        table.remember(work, hashed, best, table.upper_bound(known), effort)
    else:
        table.remember(work, hashed, table.lower_bound(known), best, effort)
    return best


@kernel(*(_INT(work, _BOOK, _INT, _INT, _INT) for work in WORKSPACE_TYPES))
def bound(work: Record, book: Book, mover: int, empty: int, goal: int) -> int:
    """As `_search`, for any unfinished position. Meaningless once `work.stopped` is set."""
    left = count_bits(empty)
    if threats_of(work, mover, empty) & playable(empty):
        return (left + 1) // 2
    theirs = work.board ^ empty ^ mover
    their_threats = threats_of(work, theirs, empty)
    safe = safe_moves(empty, their_threats)
    if not safe:
        return -(left // 2)
    hashed = table.hash_of(work, mover, theirs, empty, left >= work.mirror_above)
    known = table.look_up(work, hashed)
    return _search(work, book, mover, empty, safe, their_threats, hashed, known, goal)
