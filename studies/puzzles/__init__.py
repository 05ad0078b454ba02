"""Puzzles: the shipped ones and a player's own, which comes next, and the answer to a move."""

from studies.puzzles.puzzle import GRADES, Attempt, Puzzle, grade_of
from studies.puzzles.shipped import FILE, all_puzzles, daily, find

__all__ = ["FILE", "GRADES", "Attempt", "Puzzle", "all_puzzles", "daily", "find", "grade_of"]
