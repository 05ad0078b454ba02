"""What training works on: the latest games, and the weights with their gradients."""

import numpy as np
from numba import from_dtype

from engine.patterns.workspace import HALF, HEAD_ROWS, MAX_CELLS, MAX_ROWS, WIDTH
from engine.search.constants import MAX_PHASES

MAX_MOVES = 1 << 21  # the oldest games are written over
MAX_GAMES = 1 << 16
MAX_LEARNED = 1 << 16  # half rows

NOTEBOOK_LAYOUT = np.dtype(
    [
        ("row_gradients", np.float32, (MAX_ROWS, WIDTH)),
        ("head_gradients", np.float32, (MAX_PHASES * HEAD_ROWS, HALF)),
        *((name, np.float32, (MAX_LEARNED, HALF)) for name in ("weights", "gradients", "average")),
        # Adam's running means: of each gradient, and of its square.
        *((name, np.float32, (MAX_LEARNED, HALF)) for name in ("momentum", "variance")),
        ("hidden_gradients", np.float32, (1, HALF)),
        ("pool_gradients", np.float32, (1, WIDTH)),
        ("policy_gradients", np.float32, MAX_CELLS),
        ("learned", np.int64),
        ("steps", np.int64),
        # Game n's moves start at `starts[n % MAX_GAMES]`, counted from the first ever played.
        ("games", np.int64),
        ("samples", np.int64),
        ("starts", np.int64, MAX_GAMES),
        ("phase", np.uint8, MAX_MOVES),
        ("is_sample", np.uint8, MAX_MOVES),
        ("played", np.uint16, MAX_MOVES),
        ("best", np.uint16, MAX_MOVES),  # by the search; the move played may be an experiment
        ("found", np.float32, MAX_MOVES),  # the search's worth for the mover, from -1 to 1
        ("target", np.float32, MAX_MOVES),  # that, corrected by what followed
    ],
    align=True,
)
NOTEBOOK = from_dtype(NOTEBOOK_LAYOUT)
