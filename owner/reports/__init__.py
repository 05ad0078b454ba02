"""Reporting a player: the place where they were met, the form, and filing it."""
