"""The Gomocup protocol, by which Gomoku's tournament managers and boards run an engine."""
