"""The solver's memory: board masks, settings, counters and the transposition table."""

from typing import Any

import numpy as np
from numba import from_dtype

TABLE_BITS = 22  # 2**22 buckets of two 8-byte entries: 64 MB
ORDER_FEATURES = 16

# Pruning rules. Each has a switch so that tests can compare it alone with a plain solver.
TABLE = 1
DEAD_PIECES = 2
MIRROR = 4
FOLLOW_UP = 8
ODD_THREAT = 16
ALL_RULES = TABLE | DEAD_PIECES | MIRROR | FOLLOW_UP | ODD_THREAT


def _layout(lanes: int) -> np.dtype[Any]:
    return np.dtype(
        [
            ("table", np.int64, 2 << TABLE_BITS),
            ("columns", np.int64, (1, lanes)),  # each column's squares, one column to a lane
            ("lane_numbers", np.int64, (1, lanes)),
            ("centrality", np.int64, (1, lanes)),
            ("weights", np.int64, (2, ORDER_FEATURES)),  # by the parity of the empty squares
            ("width", np.int64),
            ("height", np.int64),
            ("board", np.int64),
            ("floor", np.int64),
            ("guards", np.int64),
            ("late_rows", np.int64),  # the top row, and every second row below it
            ("rules", np.int64),
            ("mirror_above", np.int64),  # with more empty squares, mirror images share a key
            ("book_at", np.int64),  # the number of empty squares in a book position, or -1
            ("nodes", np.int64),
            ("stopped", np.int64),
            ("deadline", np.float64),
        ],
        align=True,
    )


NARROW, WIDE = _layout(8), _layout(16)
WORKSPACE_TYPES = [from_dtype(NARROW), from_dtype(WIDE)]
