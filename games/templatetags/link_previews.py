from django import template
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.http import urlencode
from django.utils.translation import gettext

from common.links import shareable
from games.formats import pictures
from games.formats.catalog import NamedFormat
from games.formats.descriptions import GRAVITY_BLURBS
from games.forms.terms import OpeningForm
from games.models import Round
from games.models.terms import CarriesTerms
from games.values.terms import Opening

register = template.Library()


@register.simple_tag(takes_context=True)
def link_preview(context: template.Context) -> str:
    """Open Graph tags for any page about one game. A round's page shows that round's board."""
    request, game, round = context.get("request"), context.get("game"), context.get("round")
    if not (request and isinstance(game, NamedFormat)):
        return ""
    title, picture = game.name, reverse("format_picture", args=[game.format])
    if isinstance(round, Round):
        facts = {"game": game.name, "white": round.white_shown, "black": round.black_shown}
        title = gettext("%(game)s: %(white)s against %(black)s") % facts
        picture = reverse("round_picture", args=[round.pk])
    elif (opening := _opening_in(context)).is_chosen:
        picture += f"?{urlencode(opening.query)}"
    blurb = game.blurb or GRAVITY_BLURBS[game.format.gravity]
    # Translators: A summary such as "7×6 · 4 to win · gravity down", and then a sentence.
    description = gettext("%(summary)s. %(blurb)s") % {"summary": game.summary, "blurb": blurb}
    tags = {
        "title": title,
        "description": description,
        "address": shareable(request, request.get_full_path()),
        "picture": shareable(request, picture),
        "format": game.format,
        "width": pictures.WIDTH,
        "height": pictures.HEIGHT,
    }
    return render_to_string("games/link_preview.html", tags)


def _opening_in(context: template.Context) -> Opening:
    """That of the room, challenge, event or set-up form which the page is about."""
    for subject in map(context.get, ("room", "challenge", "event", "opening_form", "form")):
        if isinstance(subject, CarriesTerms):
            return subject.terms.opening
        if isinstance(subject, OpeningForm):
            return subject.opening
    return Opening()
