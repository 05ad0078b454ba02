"""Moved: see engine.lines.layout."""
# ruff: noqa
from engine.lines.layout import layout_of
