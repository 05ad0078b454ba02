"""The models that a new site starts with. `manage.py make_starting_models` trains them."""

from functools import lru_cache
from pathlib import Path

from engine.models.patterns import PatternModel
from engine.rules.formats import Format

FOLDER = Path(__file__).parent


def path_of(format: Format) -> Path:
    return FOLDER / f"{format}.bin"


def has_starting_model(format: Format) -> bool:
    return path_of(format).exists()


@lru_cache(maxsize=16)
def starting_model(format: Format) -> PatternModel | None:
    if not has_starting_model(format):
        return None
    return PatternModel.from_bytes(path_of(format).read_bytes(), format)
