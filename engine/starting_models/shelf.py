"""A preset has a model of its own. Any other format's is derived from its family's."""

from functools import lru_cache
from pathlib import Path

from engine.models.general import GeneralModel
from engine.models.patterns import PatternModel
from engine.patterns.meanings import meanings_of
from engine.rules.formats import Format
from engine.starting_models.families import Family, family_of

FOLDER = Path(__file__).parent

# Training slows with age. A model that was made from another has much to learn, so it starts young.
HEAD_START = 200_000  # positions


def path_of(subject: Format | Family) -> Path:
    return FOLDER / (f"{subject}.bin" if isinstance(subject, Format) else f"general/{subject}.npz")


@lru_cache(maxsize=16)
def starting_model(format: Format) -> PatternModel:
    if path_of(format).exists():
        return PatternModel.from_bytes(path_of(format).read_bytes(), format)
    return derived_model(format)


def derived_model(format: Format) -> PatternModel:
    general = general_model(family_of(format))
    return PatternModel(format, general.weights_for(meanings_of(format)), positions=HEAD_START)


def general_model(family: Family) -> GeneralModel:
    return GeneralModel.from_bytes(path_of(family).read_bytes())
