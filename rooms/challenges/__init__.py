"""Finding an opponent: open and direct challenges, and blocking."""
