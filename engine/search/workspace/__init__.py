"""Moved: see engine.search.constants."""
# ruff: noqa
from engine.search.constants import CERTAIN
