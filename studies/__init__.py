"""Getting better: review, the analysis board, studies and puzzles."""

import common.released  # noqa: F401 - keeps this package's released paths importable
