"""Which formats are one game, turned or mirrored, and so share a rating."""

from dataclasses import replace

from engine.rules.formats import Format
from engine.rules.gravity import Gravity
from games.formats import catalog, names
from games.formats.catalog import NamedFormat
from games.formats.known_results import representative


def family_of(format: Format) -> Format:
    """The format under which ratings are stored.

    Random gravity favours no direction, so its board may be turned. Clockwise gravity always
    starts downwards, so a board on its side is another game.
    """
    if format.gravity is Gravity.RANDOM and format.height > format.width:
        return replace(format, width=format.height, height=format.width)
    return representative(format)


def named_family(family: Format) -> NamedFormat:
    """Under the name of the preset that belongs to it, or once did."""
    presets = (format for format in names.PRESET_WORDS if family_of(format) == family)
    return catalog.named_format(next(presets, family))
