"""Homework, and the grid of each member's progress."""
