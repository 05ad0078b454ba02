"""Bringing a game or a position to the analysis board: as text, as a file, or piece by piece."""
