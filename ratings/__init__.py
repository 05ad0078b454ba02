"""Ratings: counting results, and the profiles and leaderboard that show them."""
