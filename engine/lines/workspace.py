"""The line search's memory: one record that every kernel gets by pointer.

A *line* is any run of `target` squares.

Kernels add `+ 0` to some narrow fields to widen them: `engine.compiled.jit.kernel` says why.
"""

import numpy as np
from numba import from_dtype

from engine.lines.crossings import CROSSING_OF_GRADES, GRADE_OF_BYTE
from engine.rules.formats import MAX_SIDE, MAX_TARGET
from engine.search.constants import MAX_PHASES, MAX_PLIES, MAX_SQUARES

MAX_CELLS = (MAX_SIDE + 2) ** 2
MAX_LINES = 4 * MAX_SQUARES
MAX_FEATURES = 17_408
HIDDEN = 64
TABLE_SIZE = 1 << 19
PROOF_TABLE_SIZE = 1 << 21

EMPTY, WALL = 2, 3  # on the board, beside WHITE and BLACK

# A line's state is its white pieces plus 16 times its black pieces.
STATE_BITS = 4
STATES = 1 << 2 * STATE_BITS

WORKSPACE = np.dtype(
    [
        # The learned evaluation. First, so that its rows start on cache lines.
        ("rows", np.float32, (MAX_FEATURES, HIDDEN)),
        ("sums", np.float32, (MAX_PLIES, HIDDEN)),
        ("head_bias", np.float32, (MAX_PHASES, HIDDEN)),
        ("head_weights", np.float32, (MAX_PHASES, HIDDEN)),
        ("head_terms", np.float32, (MAX_PHASES, 2)),  # a constant, and the plain value's weight
        ("table", np.int64, (TABLE_SIZE, 2)),
        ("proofs", np.int64, (PROOF_TABLE_SIZE, 2)),
        # The format.
        ("area", np.int64),
        ("target", np.int64),
        ("is_fixed", np.int64),
        ("is_sliding", np.int64),
        ("steps", np.int64, 4),
        ("fall", np.int64),  # the step of a fixed gravity
        ("lane_length", np.int64),
        ("line_count", np.int64),
        ("spot_count", np.int64),
        ("keys", np.int64, (2, MAX_CELLS)),
        ("phase_keys", np.int64, MAX_PHASES),
        ("tally_change", np.int64, (2, STATES)),
        ("worth_change", np.int64, (2, STATES)),
        ("shape_change", np.int64, (2, STATES)),
        ("grade", np.uint8, len(GRADE_OF_BYTE)),
        ("crossing", np.uint8, len(CROSSING_OF_GRADES)),
        ("potential_change", np.int64, (2, STATES)),
        ("threat_worth", np.int64, (2, MAX_CELLS)),  # under a fixed gravity
        ("slot", np.int64, STATES),
        ("slots", np.int64),
        ("cell_features", np.int64),
        ("situation_features", np.int64),
        ("reach", np.uint8, MAX_PHASES),  # the directions that a phase may have
        ("after", np.int64, MAX_PHASES),
        ("branch_count", np.uint8, MAX_PHASES),  # above zero while a direction is being drawn
        ("branches", np.int64, (MAX_PHASES, 4)),
        ("lane_of", np.uint16, MAX_CELLS),
        ("height_of", np.uint16, MAX_CELLS),  # how far along its lane
        ("lines_at_count", np.uint16, MAX_CELLS),
        ("lines_at", np.uint16, (MAX_CELLS, 4 * MAX_TARGET)),
        ("line_start", np.uint16, MAX_LINES),
        ("line_step", np.uint16, MAX_LINES),
        ("line_weight", np.int64, MAX_LINES),
        ("line_shift", np.uint16, MAX_LINES),
        # The position.
        ("ply", np.int64),
        ("key", np.int64),
        ("worth", np.int64),  # per side, 32 bits each: the plain value of its open lines
        ("potential", np.int64),  # likewise: the sum of 2**pieces over its open lines
        ("tally", np.int64, MAX_CELLS),
        ("shapes", np.int64, MAX_CELLS),
        ("threat_count", np.int64, 2),
        ("threats_before", np.int64, MAX_PLIES),
        ("threats", np.uint16, (2, MAX_SQUARES)),
        ("played", np.uint16, MAX_PLIES),
        ("spots", np.uint16, MAX_SQUARES),  # cells worth a look: lane tops, or all
        ("board", np.uint8, MAX_CELLS),
        ("support", np.uint8, MAX_CELLS),  # the directions in which a piece would stop here
        ("is_threat", np.uint8, (2, MAX_CELLS)),
        ("line_state", np.uint8, MAX_LINES),
        # The search under way.
        ("has_model", np.int64),
        ("salt", np.int64),  # changing it empties a table
        ("nodes", np.int64),
        ("node_limit", np.int64),
        ("next_check", np.int64),
        ("deadline", np.float64),
        ("stopped", np.int64),
        ("breadth", np.int64),
        ("forcing_depth", np.int64),
        ("forcing_left", np.int64),
        ("lucky_side", np.int64),
        ("shortcuts", np.int64),
        ("moves", np.int64, (MAX_PLIES, MAX_SQUARES + 1)),
        ("history", np.int64, (2, MAX_CELLS)),
        ("waiting", np.int64, (2, MAX_SIDE)),  # by side and lane: a bit for each threat's height
        ("scratch", np.uint16, 6 * MAX_SQUARES + 1),
    ],
    align=True,
)
WORK = from_dtype(WORKSPACE)
