"""Formats, rounds and records, and the computer that plays and learns them."""
