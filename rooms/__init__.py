"""Invite rooms: codes, seats, presence and offers."""

import common.released  # noqa: F401 - keeps this package's released paths importable
