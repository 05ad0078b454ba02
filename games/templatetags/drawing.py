"""Icons and small pictures of boards."""

from secrets import token_hex
from typing import Any
from weakref import WeakKeyDictionary

from django import template
from django.http import HttpRequest
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString

from accounts.players import find_player
from engine.rules.formats import Format
from engine.rules.gravity import Gravity
from engine.rules.position import Position
from engine.rules.squares import COORDINATES
from games.formats import catalog, pictures, saved_games, words
from games.formats.descriptions import GRAVITY_TITLES
from games.play import records

register = template.Library()

_saved_by_request: WeakKeyDictionary[HttpRequest, dict[str, catalog.NamedFormat]] = (
    WeakKeyDictionary()
)


@register.simple_tag
def icon(name: str) -> SafeString:
    href = f"{static('icons.svg')}#{name}"
    return format_html('<svg class="icon" aria-hidden="true"><use href="{}"/></svg>', href)


@register.simple_tag
def gravity_icon(gravity: str) -> SafeString:
    return format_html(
        '<span class="gravity-icon" role="img" aria-label="{0}" title="{0}">{1}</span>',
        GRAVITY_TITLES[Gravity(gravity)],
        icon(f"gravity-{gravity}"),
    )


@register.filter
def as_game(format: str, request: HttpRequest | None = None) -> catalog.NamedFormat:
    """Given the request, under the visitor's own name for it. One query serves a whole page."""
    if request and request not in _saved_by_request:
        games = saved_games.of(find_player(request))
        _saved_by_request[request] = {str(game.format): game for game in games}
    saved = _saved_by_request[request].get(format) if request else None
    return saved or catalog.named_format(Format.parse(format))


register.filter(records.match_note)
register.filter(records.outcome_name)
register.filter(words.side_name)
register.filter(words.result_name)
register.filter(words.direction_name)
register.filter(words.gravity_name)
register.filter(words.strength_name)


@register.inclusion_tag("games/thumbnail.html")
def thumbnail(format: Format, position: Position | None = None) -> dict[str, Any]:
    shown = position or pictures.sample(format)
    places = ((*COORDINATES[at], side) for at, side in shown.pieces.items())
    pieces = [(column, format.height - 1 - row, side) for column, row, side in places]
    return {"format": format, "pieces": pieces, "pattern": f"holes-{token_hex(4)}"}
