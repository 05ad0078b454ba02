"""The referee, and the notation of moves and rounds. Plain Python, with nothing compiled."""
