"""Clubs: rosters, cards, the term table and homework."""
