"""Moved: see engine.models."""
# ruff: noqa
from engine.models import AnyModel, read_model
from engine.models.patterns import FILE_VERSION, PatternModel
