"""Designing a game: the designer, a game's own page, and tests of how it plays."""
