"""The numbers that both searches agree on.

A *cell* is a square's index on a board with a wall around it. A *phase* says who moves, which
way pieces slide, and for how many more moves.
"""

from engine.rules.formats import MAX_SIDE

MAX_SQUARES = MAX_SIDE**2
MAX_PLIES = MAX_SQUARES + 2
MAX_PHASES = 136  # random gravity in threes has 129; a multiple of eight keeps arrays aligned

WHITE, BLACK = range(2)
ANYWHERE = 1 << 4  # the "direction" of gravity off; the four real ones have bits 0 to 3

CELL_BITS = 9
CELL_MASK = (1 << CELL_BITS) - 1
NO_CELL = 0  # cell 0 is in the wall
TOO_MANY = -1  # in place of a cell to block
NOT_FOUND = 0  # in place of the ply on which a win comes

# An estimate lies within ±CERTAIN. A proved win scores WIN less the pieces on the final board.
CERTAIN = 10_000
WIN = 30_000
PROVED = WIN - MAX_PLIES
