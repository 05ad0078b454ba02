"""Formats and preferences; rounds, clocks, matches and records."""
