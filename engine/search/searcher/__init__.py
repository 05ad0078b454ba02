"""Moved: see engine.searcher."""
# ruff: noqa
from engine.search.limits import UNLIMITED, Estimate, Limits
from engine.searcher import Searcher
