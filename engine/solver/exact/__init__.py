"""Moved: see engine.exact."""
# ruff: noqa
import sys

from engine import exact

sys.modules[__name__] = exact
