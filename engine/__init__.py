"""Rules, notation, search, solver and learning. Nothing here imports Django."""
