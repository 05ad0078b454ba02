"""The editor: pieces are tapped onto a board, and the analysis board gets an order for them."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext

from accounts.players import find_player
from common.http import posted, shows_a_form
from games.formats import catalog
from games.play import snapshots
from studies.bringing.forms import EditorForm, FormatForm, pieces_in
from studies.views.analysis import opened


@shows_a_form
def editor(request: HttpRequest) -> HttpResponse:
    """The address has the game and the pieces, so that a reload or Back loses nothing."""
    choice = FormatForm(request.GET)
    form = EditorForm(posted(request))
    if form.is_valid():
        if form.is_swapped:
            words = gettext("White always starts here, so the two sides have changed colours.")
            messages.info(request, words)
        return opened(request, form.game)
    format = (form if form.is_bound else choice).chosen
    context = {
        "choice": choice if choice.errors else FormatForm(initial={"format": format}),
        "game": catalog.named_format(format, find_player(request)),
        "form": form,
        "presets": catalog.PRESETS,
        "start": {
            "format": snapshots.of_format(format),
            "pieces": pieces_in(request.POST or request.GET, format),
            "faulty": form.doubt.facts.get("squares", []) if form.doubt else [],
        },
    }
    return render(
        request, "studies/editor.html", context, status=400 if form.errors or choice.errors else 200
    )
