"""Getting better: review, the analysis board, studies and puzzles."""
