"""Rules, notation, search, solver and learning. Nothing here imports Django."""

import common.released  # noqa: F401 - keeps this package's released paths importable
