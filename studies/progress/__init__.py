"""How a player is getting on, in puzzles and in rounds."""

from studies.progress.solving import Progress, note_slip, note_solved, of

__all__ = ["Progress", "note_slip", "note_solved", "of"]
