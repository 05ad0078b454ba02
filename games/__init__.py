"""Formats, rounds and records, and the computer that plays and learns them."""

import common.released  # noqa: F401 - keeps this package's released paths importable
