"""Puzzles: the shipped ones and a player's own, which comes next, and the answer to a move."""
