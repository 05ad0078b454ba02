"""The search for an order in which each piece, on its side's turn, has something to stop it.

A set of pieces is an integer with one bit for each. A piece can be played in a direction once its
neighbour that way has been played, or at any time if the edge is there.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, count
from random import Random

from engine.rules.codes import Code
from engine.rules.errors import Doubt
from engine.rules.formats import Format
from engine.rules.gravity import SPELLS_IN_A_CYCLE, Direction, current_cycle, possible_after
from engine.rules.position import Side
from engine.rules.squares import Square, neighbour

MOST_STEPS = 400_000  # a step is a look at one piece, so the bound is the same on any machine
_STEPS_A_MOVE = 12  # what trying a move costs beside its looks
_GROUPS = [frozenset(ways) for size in (1, 2, 3) for ways in combinations(Direction, size)]

Directions = tuple[Direction, ...]
Order = tuple[list[Square], Directions]  # the moves, and random gravity's directions


@dataclass
class Effort:
    """The steps that are left. All the positions of one text share them."""

    left: int = MOST_STEPS

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0:
            raise Doubt(Code.GAVE_UP)


class _StartAgain(Exception):
    """This attempt has had its share. An early choice is more likely wrong than a late one."""


def find_order(
    format: Format, pieces: Mapping[Square, Side], finishers: Sequence[Square], effort: Effort
) -> Order | None:
    """None if there is no order. The last move is one of `finishers`, if there are any."""
    searches = [_Search(format, pieces, last, effort) for last in finishers or [""]]
    for attempt in count():
        for search in list(searches):
            try:
                if found := search.attempt(attempt):
                    return found
                searches.remove(search)
            except _StartAgain:
                continue
        if not searches:
            break
    return None


class _Search:
    def __init__(
        self, format: Format, pieces: Mapping[Square, Side], last: Square, effort: Effort
    ) -> None:
        self.format, self.effort, self.total = format, effort, len(pieces)
        self.bits = {square: 1 << index for index, square in enumerate(sorted(pieces))}
        self.sides = {square: list(Side).index(side) for square, side in pieces.items()}
        self.last = self.bits[last] if last else 0
        ways = format.gravity.cycle or tuple(Direction)
        # For each piece and direction, the piece that it would rest on. None is the edge.
        self.rests = {
            square: {
                way: ahead
                for way in ways
                if (ahead := neighbour(format, square, way.step)) is None
                or (ahead in pieces and ahead != last)
            }
            for square in self.bits
        }
        self.deadlines = self._deadlines()
        self.confined = {
            (side, group): sum(
                bit
                for square, bit in self.bits.items()
                if self.sides[square] == side and group.issuperset(self.rests[square])
            )
            for side in (0, 1)
            for group in (_GROUPS if format.gravity.turns else ())
        }
        self.turns_left: dict[tuple[int, Directions], list[tuple[int, int]]] = {}
        self.dead_ends: set[tuple[int, Directions]] = set()
        effort.spend(self.total * _STEPS_A_MOVE)

    def attempt(self, number: int) -> Order | None:
        """Each attempt ranks the pieces a little differently, and keeps the dead ends found."""
        if not self._meets_deadlines():
            return None
        self.rng, self.tries_left = Random(number), 2 * self.total + 20 * number
        blur = min(number, 4)
        rank = {
            square: (
                len(self.rests[square]) + blur * self.rng.random() / 2,
                self.deadlines[square] + blur * self.rng.random(),
            )
            for square in self.bits
        }
        self.candidates: dict[tuple[int, Direction], list[tuple[Square, int, int]]] = {
            (side, way): [] for side in (0, 1) for way in Direction
        }
        for square in sorted(self.bits, key=rank.__getitem__):
            for way, ahead in self.rests[square].items():
                needs = self.bits[ahead] if ahead else 0
                self.candidates[self.sides[square], way].append((square, self.bits[square], needs))
        self.effort.spend(self.total * 4)
        return self._order((1 << self.total) - 1, 0, ())

    def _order(self, left: int, ply: int, drawn: Directions) -> Order | None:
        if not left:
            return [], drawn
        state = left, current_cycle(drawn)
        if state in self.dead_ends:
            return None
        self.tries_left -= 1
        if self.tries_left < 0:
            raise _StartAgain
        playable = left if left == self.last else left & ~self.last
        for way, shown in self._ways(ply, drawn):
            candidates = self.candidates[ply % 2, way]
            self.effort.spend(_STEPS_A_MOVE + len(candidates) // 4)
            if not self._has_turns_for(left, ply, shown):
                continue
            ready = [each for each in candidates if each[1] & playable and not each[2] & left]
            if any(self.deadlines[square] < ply for square, _, _ in ready):
                continue
            for square, bit, _ in ready:
                if found := self._order(left ^ bit, ply + 1, shown):
                    found[0].insert(0, square)
                    return found
        self.dead_ends.add(state)
        return None

    def _ways(self, ply: int, drawn: Directions) -> Iterator[tuple[Direction, Directions]]:
        spell, cycle = self.format.spell_of(ply), self.format.gravity.cycle
        if cycle:
            yield cycle[spell % len(cycle)], drawn
        elif spell < len(drawn):
            yield drawn[spell], drawn
        else:
            possible = possible_after(drawn)
            yield from ((way, (*drawn, way)) for way in self.rng.sample(possible, len(possible)))

    def _has_turns_for(self, left: int, ply: int, drawn: Directions) -> bool:
        """Whether a side's pieces that need certain directions have as many turns in those."""
        key = ply, current_cycle(drawn)
        if key not in self.turns_left:
            self.effort.spend(len(self.confined) * 6)
            self.turns_left[key] = [
                (pieces, self._turns(ply, drawn, side, group))
                for (side, group), pieces in self.confined.items()
                if pieces
            ]
        return all((pieces & left).bit_count() <= turns for pieces, turns in self.turns_left[key])

    def _turns(self, ply: int, drawn: Directions, side: int, group: frozenset[Direction]) -> int:
        """The most turns that a side has left in these directions."""
        length = SPELLS_IN_A_CYCLE * self.format.spell
        start = ply - ply % length
        known = self.format.gravity.cycle
        turns = self._turns_in_cycle(start, ply, known or current_cycle(drawn), side, group)
        whole = (self.total - start) // length - 1
        if whole > 0:
            turns += whole * self._turns_in_cycle(0, 0, known, side, group)
        if whole >= 0:
            turns += self._turns_in_cycle(start + (whole + 1) * length, 0, known, side, group)
        return turns

    def _turns_in_cycle(
        self, start: int, ply: int, known: Directions, side: int, group: frozenset[Direction]
    ) -> int:
        spells = [0] * SPELLS_IN_A_CYCLE
        end = min(start + SPELLS_IN_A_CYCLE * self.format.spell, self.total)
        first = max(start, ply)
        for turn in range(first + (first + side) % 2, end, 2):
            spells[self.format.spell_of(turn - start)] += 1
        sure = sum(turns for way, turns in zip(known, spells, strict=False) if way in group)
        return sure + sum(sorted(spells[len(known) :], reverse=True)[: len(group - set(known))])

    def _meets_deadlines(self) -> bool:
        """Whether each side could, if it played its pieces in the order of their deadlines."""
        due = sorted(self.deadlines, key=self.deadlines.__getitem__)
        return all(
            self.deadlines[square] >= 2 * turn + side
            for side in (0, 1)
            for turn, square in enumerate(each for each in due if self.sides[each] == side)
        )

    def _deadlines(self) -> dict[Square, int]:
        """The last ply for each piece that leaves time for those that can rest on it alone."""
        final = self.total - 1
        deadlines = {square: final - (final - side) % 2 for square, side in self.sides.items()}
        waiting = list(self.bits)
        while waiting:
            square = waiting.pop()
            if len(self.rests[square]) == 1 and (under := next(iter(self.rests[square].values()))):
                latest = deadlines[square] - 1 - (self.sides[under] == self.sides[square])
                if -1 <= deadlines[under] > latest:
                    deadlines[under] = latest
                    waiting.append(under)
        return deadlines
