"""Moved: see engine.models."""
# ruff: noqa
from engine.models.files import DamagedModel, ForeignModel
from engine.models.lines import LineModel as Model
