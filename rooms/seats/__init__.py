"""Getting into a room: its code, taking a seat, and keeping it."""
