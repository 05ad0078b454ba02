"""The guided search's memory: one record that every kernel gets by pointer.

A *slant* is one of the four ways that a line can lie. One wall of cells serves both sides of
the board.
"""

from dataclasses import fields

import numpy as np
from numba import from_dtype

from engine.patterns.tuning import Tuning
from engine.rules.formats import MAX_SIDE, MAX_TARGET
from engine.search.constants import MAX_PHASES, MAX_PLIES

SPAN = 32  # cells that are examined at once
MAX_CELLS = 15 * SPAN
MAX_PATTERNS = 2200
MAX_CHANGES = 8 * (MAX_TARGET - 1)  # cells that see one move
TABLE_SIZE = 1 << 20

# The network's rows of 16-bit weights. Each has a half for White's view and a half for Black's.
HALF = 32
WIDTH = 2 * HALF
ONE = 256  # as a 16-bit weight
CEILING = 4 * ONE - 1
SUPPORT_ROWS = 0
PLACE_ROWS = SUPPORT_ROWS + 16
PATTERN_ROWS = PLACE_ROWS + MAX_CELLS  # then by pattern, slant and side
MAX_ROWS = PATTERN_ROWS + 8 * MAX_PATTERNS

# Each phase has a *head*: rows of HALF floats, which start with one for each pooled sum.
BIAS_ROW, FULLNESS_ROW, VALUE_ROW, DOUBT_ROW, POLICY_ROWS = range(WIDTH, WIDTH + 5)
LANE_ROWS = POLICY_ROWS + 2 * (1 + HALF)  # the policy: a constant, and a share of each hidden unit
LANE_INPUTS = 16  # what `engine.patterns.lanes` counts, for White and Black by turns
HEAD_ROWS = LANE_ROWS + LANE_INPUTS

CELL, SCORE, NUDGE, GAP = range(4)  # a move at the root

WORKSPACE = np.dtype(
    [
        # Vectors first, so that they start on cache lines.
        ("rows", np.int16, (MAX_ROWS, WIDTH)),
        ("heads", np.float32, (MAX_PHASES * HEAD_ROWS, HALF)),
        ("sums", np.int16, (MAX_CELLS, WIDTH)),  # of each empty cell's rows
        ("other_sums", np.int16, (MAX_PLIES * MAX_CHANGES, WIDTH)),  # by change: after, or before
        ("pooled", np.float32, (MAX_PLIES, WIDTH)),
        ("hidden", np.float32, (1, HALF)),  # of the last position that was estimated
        ("lane_inputs", np.float32, HALF),  # and its inputs under a fixed gravity
        ("traits", np.int32, MAX_CELLS),  # White's, with Black's above them
        ("support", np.int32, MAX_CELLS),  # the directions in which a piece would stop; 0 if taken
        ("ranks", np.int32, (MAX_PLIES, MAX_CELLS)),  # | policy score | index into `listed` |
        ("table", np.int64, (TABLE_SIZE, 2)),
        # The format.
        ("area", np.int64),
        ("spans", np.int64),
        ("is_free", np.int64),  # of gravity
        ("steps", np.int64, 4),
        ("lane_count", np.int64),  # 0 unless gravity is fixed
        ("lane_length", np.int64),
        ("lane_of", np.uint8, MAX_CELLS),
        ("height_of", np.uint8, MAX_CELLS),
        ("keys", np.int64, (2, MAX_CELLS)),
        ("phase_keys", np.int64, MAX_PHASES),
        ("reach", np.uint8, MAX_PHASES),
        ("after", np.int64, MAX_PHASES),
        ("branch_count", np.uint8, MAX_PHASES),
        ("branches", np.int64, (MAX_PHASES, 4)),
        # By a view's bit, for the square that it stands for: how far away it is, the directions in
        # which it rests on the viewer, the viewer's bit in its view, and what lies before that.
        ("offsets", np.int64, (4, 2 * MAX_TARGET)),
        ("rests", np.int64, (4, 2 * MAX_TARGET)),
        ("seen_as", np.int64, 2 * MAX_TARGET),
        ("hidden_by", np.int64, 2 * MAX_TARGET),
        ("shares_a_line", np.uint8, 2 * MAX_CELLS),  # by the difference of two cells
        ("facts", np.int64, 1 << 2 * MAX_TARGET),
        # The position.
        ("ply", np.int64),
        ("key", np.int64),
        ("views", np.uint32, (MAX_CELLS, 4, 2)),
        ("played", np.uint16, MAX_PLIES),
        ("support_taken", np.int32, MAX_PLIES),
        ("first_change", np.int64, MAX_PLIES + 1),
        ("changes", np.uint32, (MAX_PLIES * MAX_CHANGES, 8)),
        ("pooled_to", np.int64),  # the ply that `pooled` has reached
        ("summed_to", np.int64),  # and `sums`
        # The search under way.
        *((field.name, np.float64) for field in fields(Tuning)),
        ("salt", np.int64),
        ("nodes", np.int64),
        ("node_limit", np.int64),
        ("next_check", np.int64),
        ("deadline", np.float64),
        ("stopped", np.int64),
        ("forcing_left", np.int64),
        ("dice", np.int64),
        ("doubt", np.float64),  # of the last position that was estimated
        ("waiting", np.int64, (2, MAX_SIDE)),  # see `engine.search.zugzwang`
        ("root", np.int64, (MAX_CELLS, 4)),
        ("logarithms", np.float64, MAX_CELLS),
        ("history", np.int32, (2, MAX_CELLS)),
        ("killers", np.uint16, MAX_PLIES),
        ("listed", np.uint16, (MAX_PLIES, MAX_CELLS)),
    ],
    align=True,
)
WORK = from_dtype(WORKSPACE)
