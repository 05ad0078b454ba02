"""Icons and small pictures of boards."""

from functools import lru_cache
from random import Random
from secrets import token_hex
from typing import Any

from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString

from engine.rules.formats import Format
from engine.rules.position import Position
from engine.rules.squares import COORDINATES
from games.formats import catalog
from games.play import records

register = template.Library()

_SAMPLE_PIECES = 14


@register.simple_tag
def icon(name: str) -> SafeString:
    href = f"{static('icons.svg')}#{name}"
    return format_html('<svg class="icon" aria-hidden="true"><use href="{}"/></svg>', href)


@register.simple_tag
def gravity_icon(gravity: str) -> SafeString:
    return format_html(
        '<span class="gravity-icon" role="img" aria-label="Gravity {0}" title="Gravity {0}">'
        "{1}</span>",
        gravity,
        icon(f"gravity-{gravity}"),
    )


@register.filter
def as_game(format: str) -> catalog.NamedFormat:
    return catalog.named_format(Format.parse(format))


register.filter(records.match_note)


@register.inclusion_tag("games/thumbnail.html")
def thumbnail(format: Format, position: Position | None = None) -> dict[str, Any]:
    places = ((*COORDINATES[at], side) for at, side in (position or _sample(format)).pieces.items())
    pieces = [(column, format.height - 1 - row, side) for column, row, side in places]
    return {"format": format, "pieces": pieces, "pattern": f"holes-{token_hex(4)}"}


@lru_cache(maxsize=256)
def _sample(format: Format) -> Position:
    """A few pieces that show the gravity, the same every time."""
    rng, position = Random(str(format)), Position(format)

    def remoteness(square: str) -> float:
        column, row = COORDINATES[square]
        return abs(column - format.width // 2) + abs(row - format.height // 2) + rng.random() * 5

    while position.ply < min(_SAMPLE_PIECES, format.area // 2) and not position.result:
        position = position.with_next_direction(rng)
        position = position.play(min(position.landings(), key=remoteness))
    return position
