"""Measuring a format by playing it out. Only `players` and `testing` need the compiled engine."""
