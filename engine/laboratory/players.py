"""Who plays the laboratory's rounds. None watches the clock, so no figure depends on the load."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

from engine.models import AnyModel
from engine.opponent.computer import Computer
from engine.opponent.levels import Level, level_of
from engine.opponent.strengths import Strength
from engine.rules.gravity import Gravity, reveal
from engine.rules.position import Position
from engine.rules.squares import Square

# A model has one favourite opening, and its rounds would measure that line instead of the game.
PLIES_WITHOUT_MODEL = 4


@dataclass(frozen=True, slots=True)
class _Expert(Level):
    """The top level, with what it has learned, held to a number of positions instead of a time."""

    @property
    def is_timed(self) -> bool:
        return True


def expert(nodes: int) -> Level:
    top = level_of(Strength.STRATEGIC)
    return _Expert(
        top.number,
        nodes=nodes,
        threat_sequences=True,
        noise=top.noise,
        opening_noise=top.opening_noise,
    )


BEGINNER = level_of(Strength.CASUAL)
GOOD_PLAYER = level_of(Strength.TACTICAL)
EXPERT = expert(nodes=2_000)


def resume(start: Position, seed: str, moves: Iterable[Square] = ()) -> Position:
    """The seed draws random gravity's directions, so a round needs only its moves to go on."""
    format, directions = start.format, start.directions
    if format.gravity is Gravity.RANDOM:
        directions = reveal(directions, format.area, Random(seed))
    return Position.after(format, (*start.moves, *moves), directions)


def advance(position: Position, level: Level, model: AnyModel | None, seed: str) -> Position:
    rng = Random(f"{seed} {position.ply}")
    model = model if position.ply >= PLIES_WITHOUT_MODEL else None
    computer = Computer(level, math.inf, model, use_solver=False, rng=rng)
    return position.play(computer.move(position))
