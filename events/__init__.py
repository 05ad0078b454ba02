"""Competitions: entrants, pairings and standings."""
