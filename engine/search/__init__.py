"""The compiled search for boards of any size, under any gravity."""
