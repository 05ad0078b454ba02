"""A room's socket, and who is present."""
