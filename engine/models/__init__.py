"""What a format has learned, and its stored form. Reading a model needs no compiled engine."""

from engine.models.files import ForeignModel
from engine.models.lines import LineModel
from engine.models.patterns import PatternModel
from engine.rules.formats import Format

AnyModel = LineModel | PatternModel


def read_model(data: bytes, format: Format) -> AnyModel:
    """A model of any file version that this release can play."""
    try:
        return LineModel.from_bytes(data, format)
    except ForeignModel:
        return PatternModel.from_bytes(data, format)
