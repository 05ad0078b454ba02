"""From a typed code to its room, and the limits on guessing."""
