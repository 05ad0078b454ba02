"""What the engine tells a learner: values, reviews, reasons and puzzles."""
