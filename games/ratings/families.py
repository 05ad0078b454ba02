"""Which formats are one game, turned or mirrored, and so share a rating."""

from dataclasses import replace

from engine.rules.formats import Format
from engine.rules.gravity import Gravity
from games.formats import catalog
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
    """Under the names of the presets that belong to it, if any do."""
    presets = [game for game in catalog.PRESETS if family_of(game.format) == family]
    if not presets:
        return catalog.named_format(family)
    return NamedFormat(presets[0].format, " and ".join(game.name for game in presets))
