"""The ladder: twelve levels, three of which are the named strengths.

A level is weak in the ways that people are. It moves without looking ahead, overlooks a
diagonal, or does not see far enough. The numbers are fitted so that each level scores about 70%
against the one below in Four in a Row; `benchmarks/levels.py` checks that.
"""

from dataclasses import dataclass

from engine.opponent.strengths import Strength


@dataclass(frozen=True, slots=True)
class Level:
    number: int
    strength: Strength | None = None  # its name, if it has one

    # Chances, drawn afresh for each move.
    overlooks: float = 0  # of not seeing the rising diagonals, and likewise the falling ones
    glances: float = 0  # of playing what looks good, with no look ahead
    blocks: float = 1  # of stopping a threat that it sees, when it only glances
    recalls: float = 0  # of playing perfectly, on the board that has an opening book

    # The search, for all other moves. With neither limit, it thinks for as long as it is given.
    depth: int | None = None  # in plies under a fixed gravity; one less where moves are many
    nodes: int | None = None
    threat_sequences: bool = False
    noise: int = 0  # on each move's estimate, where 10,000 is a certain win
    opening_noise: int = 0  # at least this much in the first moves, so that rounds differ

    @property
    def is_timed(self) -> bool:
        """Only such a level proves what it can, and uses what was learned."""
        return self.glances < 1 and self.depth is None and self.nodes is None

    @property
    def avoids_old_losses(self) -> bool:
        return not (self.glances or self.overlooks)


def _planner(number: int, *, depth: int, nodes: int, noise: int, recalls: float = 0) -> Level:
    """A level that misses nothing within its sight."""
    return Level(
        number,
        depth=depth,
        nodes=nodes,
        noise=noise,
        recalls=recalls,
        threat_sequences=True,
        opening_noise=250,
    )


LEVELS = {
    level.number: level
    for level in (
        Level(1, glances=1, blocks=0.05, overlooks=0.2),
        Level(2, Strength.CASUAL, glances=1, blocks=0.75),
        Level(3, glances=0.63, blocks=0.9, overlooks=0.13, depth=1, noise=600),
        Level(4, glances=0.3, overlooks=0.13, depth=1, noise=600),
        Level(5, glances=0.18, overlooks=0.11, depth=2, noise=550),
        Level(6, glances=0.025, overlooks=0.03, depth=2, noise=450),
        Level(7, Strength.TACTICAL, depth=3, noise=450),
        _planner(8, depth=5, nodes=900, noise=300),
        _planner(9, depth=6, nodes=2_500, noise=250, recalls=0.3),
        _planner(10, depth=8, nodes=8_000, noise=150, recalls=0.55),
        _planner(11, depth=12, nodes=20_000, noise=100, recalls=0.8),
        Level(12, Strength.STRATEGIC, threat_sequences=True, noise=60, opening_noise=250),
    )
}
_NAMED = {level.strength: level for level in LEVELS.values() if level.strength}


def level_of(strength: Strength | Level) -> Level:
    return strength if isinstance(strength, Level) else _NAMED[strength]
