"""A design's name travels in a link, as `?name=`, until the visitor keeps it."""

from django import forms
from django.http import HttpRequest

from accounts.players import find_player
from common.names import NameField
from engine.rules.formats import Format
from games.formats import catalog
from games.formats.catalog import NamedFormat


class _LinkForm(forms.Form):
    name = NameField()


def offered(request: HttpRequest, format: Format) -> NamedFormat | None:
    """The game as the link names it. A name that nobody could have saved is ignored."""
    form = _LinkForm(request.GET)
    if form.is_valid() and request.GET.get("format", str(format)) == str(format):
        game = NamedFormat(format, form.cleaned_data["name"])
        return game if game.has_own_name else None
    return None


def game_in(request: HttpRequest, format: Format) -> NamedFormat:
    """Under the visitor's own name for it, or else the link's, or else its usual one."""
    own = catalog.named_format(format, find_player(request))
    return own if own.has_own_name else offered(request, format) or own
