"""Gravity as a small automaton, so that one search serves all eight kinds."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from engine.rules.gravity import Direction, Gravity, current_cycle, possible_after
from engine.rules.position import Position
from engine.search.workspace import ANYWHERE, BLACK, WHITE

DRAWING = 2  # in place of a side: random gravity is choosing the pair's direction
DIRECTION_BITS = {direction: 1 << index for index, direction in enumerate(Direction)}


@dataclass(frozen=True, slots=True)
class Phase:
    actor: int
    # The current direction comes last. Random gravity also lists the rest of its cycle so far.
    directions: tuple[Direction, ...]

    @property
    def reach(self) -> int:
        if self.actor == DRAWING:
            return sum(DIRECTION_BITS[direction] for direction in possible_after(self.directions))
        return DIRECTION_BITS[self.directions[-1]] if self.directions else ANYWHERE

    def successors(self, gravity: Gravity) -> list["Phase"]:
        if self.actor == WHITE:
            return [Phase(BLACK, self.directions)]
        if self.actor == DRAWING:
            return [
                Phase(WHITE, _unordered((*self.directions, direction)))
                for direction in possible_after(self.directions)
            ]
        if gravity is Gravity.RANDOM:
            return [Phase(DRAWING, self.directions)]
        if gravity.is_rotating:
            index = gravity.cycle.index(self.directions[-1])
            return [Phase(WHITE, (gravity.cycle[(index + 1) % len(gravity.cycle)],))]
        return [Phase(WHITE, self.directions)]


@cache
def phase_numbers(gravity: Gravity) -> dict[Phase, int]:
    """Every phase of a gravity, numbered from the first. Stored models rely on this order."""
    phases = [Phase(DRAWING, ()) if gravity is Gravity.RANDOM else Phase(WHITE, gravity.cycle[:1])]
    for phase in phases:
        phases += [later for later in phase.successors(gravity) if later not in phases]
    return {phase: number for number, phase in enumerate(phases)}


def phase_tables(gravity: Gravity) -> dict[str, Any]:
    """The automaton, as the fields of a search's workspace."""
    numbers = phase_numbers(gravity)
    later = [[numbers[p] for p in phase.successors(gravity)] for phase in numbers]
    return {
        "reach": [phase.reach for phase in numbers],
        "after": [successors[0] for successors in later],
        "branches": [successors + [0] * (4 - len(successors)) for successors in later],
        "branch_count": [
            len(later[number]) * (phase.actor == DRAWING) for phase, number in numbers.items()
        ],
    }


def phase_of(position: Position) -> int:
    """The phase of the next move. It looks at no direction that the players have not seen."""
    gravity, ply = position.format.gravity, position.ply
    if gravity is not Gravity.RANDOM:
        direction = position.direction_at(ply)
        phase = Phase(ply % 2, (direction,) if direction else ())
    elif len(position.revealed) > ply // 2:
        phase = Phase(ply % 2, _unordered(position.revealed))
    else:
        phase = Phase(DRAWING, _unordered(position.revealed))
    return phase_numbers(gravity)[phase]


def _unordered(revealed: tuple[Direction, ...]) -> tuple[Direction, ...]:
    cycle = current_cycle(revealed)
    return (*sorted(cycle[:-1]), *cycle[-1:])
