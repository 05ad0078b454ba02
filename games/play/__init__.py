"""Rounds: how they start, change and end, and their records."""
