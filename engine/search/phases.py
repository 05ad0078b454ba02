"""Gravity as a small automaton, so that one search serves every kind, in pairs or threes."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from engine.rules.formats import Format
from engine.rules.gravity import Direction, Gravity, current_cycle, possible_after
from engine.rules.position import Position
from engine.search.constants import ANYWHERE

DIRECTION_BITS = {direction: 1 << index for index, direction in enumerate(Direction)}


@dataclass(frozen=True, slots=True)
class Phase:
    mover: int
    left: int  # moves in this spell; 0 while random gravity draws the direction of the next
    # The current direction comes last. Random gravity also lists the rest of its cycle so far.
    directions: tuple[Direction, ...]

    @property
    def is_drawing(self) -> bool:
        return not self.left

    @property
    def reach(self) -> int:
        if self.is_drawing:
            return sum(DIRECTION_BITS[direction] for direction in possible_after(self.directions))
        return DIRECTION_BITS[self.directions[-1]] if self.directions else ANYWHERE

    def successors(self, format: Format) -> list["Phase"]:
        other, cycle = 1 - self.mover, format.gravity.cycle
        if self.is_drawing:
            return [
                Phase(self.mover, format.spell, _unordered((*self.directions, direction)))
                for direction in possible_after(self.directions)
            ]
        if self.left > 1 or format.gravity is Gravity.RANDOM:
            return [Phase(other, self.left - 1, self.directions)]
        turned = tuple(cycle[(cycle.index(each) + 1) % len(cycle)] for each in self.directions)
        return [Phase(other, format.spell, turned)]


@lru_cache(maxsize=64)
def phase_numbers(format: Format) -> dict[Phase, int]:
    """Every phase of a format, numbered from the first. Stored models rely on this order."""
    phases = [_phase(Position(format))]
    for phase in phases:
        phases += [later for later in phase.successors(format) if later not in phases]
    return {phase: number for number, phase in enumerate(phases)}


def phase_tables(format: Format) -> dict[str, Any]:
    """The automaton, as the fields of a search's workspace."""
    numbers = phase_numbers(format)
    later = [[numbers[p] for p in phase.successors(format)] for phase in numbers]
    return {
        "reach": [phase.reach for phase in numbers],
        "after": [successors[0] for successors in later],
        "branches": [successors + [0] * (4 - len(successors)) for successors in later],
        "branch_count": [len(later[at]) * phase.is_drawing for phase, at in numbers.items()],
    }


def phase_of(position: Position) -> int:
    """The phase of the next move. It looks at no direction that the players have not seen."""
    return phase_numbers(position.format)[_phase(position)]


def _phase(position: Position) -> Phase:
    format, ply = position.format, position.ply
    left = 0 if position.needs_direction else format.spell - ply % format.spell
    if format.gravity is Gravity.RANDOM:
        return Phase(ply % 2, left, _unordered(position.revealed))
    direction = position.direction_at(ply)
    return Phase(ply % 2, left, (direction,) if direction else ())


def _unordered(revealed: tuple[Direction, ...]) -> tuple[Direction, ...]:
    cycle = current_cycle(revealed)
    return (*sorted(cycle[:-1]), *cycle[-1:])
