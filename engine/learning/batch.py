"""A batch of training positions, and the weights being trained on it."""

import numpy as np
from numba import from_dtype

from engine.search.workspace import HIDDEN, MAX_FEATURES, MAX_PHASES, MAX_PLIES

MAX_SAMPLES = 1 << 14
MAX_ENTRIES = 1 << 21
MAX_KINDS = 128

BATCH_LAYOUT = np.dtype(
    [
        ("own_rows", np.float32, (MAX_FEATURES, HIDDEN)),
        ("shared_rows", np.float32, (MAX_KINDS, HIDDEN)),
        ("head_bias", np.float32, (MAX_PHASES, HIDDEN)),
        ("head_weights", np.float32, (MAX_PHASES, HIDDEN)),
        ("head_terms", np.float32, (MAX_PHASES, 2)),
        ("kind_counts", np.float32, MAX_KINDS),
        ("kind_rates", np.float32, MAX_KINDS),
        ("row_rates", np.float32, MAX_FEATURES),
        ("kinds", np.int64),
        ("kind_of", np.uint8, MAX_FEATURES),
        # Sample n's features are entries[starts[n]:starts[n + 1]].
        ("samples", np.int64),
        ("starts", np.int64, MAX_SAMPLES + 1),
        ("phase", np.int64, MAX_SAMPLES),
        ("plain", np.float32, MAX_SAMPLES),
        ("target", np.float32, MAX_SAMPLES),
        ("entries", np.uint16, MAX_ENTRIES),
        # The game under way, by ply.
        ("sample_at", np.int64, MAX_PLIES),
        ("value_at", np.float64, MAX_PLIES),
        ("explored_at", np.int64, MAX_PLIES),
    ],
    align=True,
)
BATCH = from_dtype(BATCH_LAYOUT)
