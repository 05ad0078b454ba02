from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils import translation
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from clubs.access import as_coach, as_insider
from clubs.term import challenges, page, terms
from clubs.term.forms import TermForm
from clubs.term.table import Table
from common import spreadsheets
from common.http import posted, shows_a_form, wants_json
from common.refusals import Refusal
from games.formats import saved_games
from rooms.challenges import listing


@require_safe
@never_cache
def club(request: HttpRequest, code: str) -> HttpResponse:
    visit = as_insider(request, code)
    if code != visit.club.code:
        return redirect(visit.club)
    context = {"visit": visit, "tab": "club"} | page.context(visit)
    return render(request, "clubs/term/club.html", context)


@require_POST
def challenge(request: HttpRequest, code: str, player_id: int) -> HttpResponse:
    visit = as_insider(request, code)
    made = challenges.challenge(club=visit.club, player=visit.player, opponent_id=player_id)
    saved_games.adopt(player=visit.player, game=page.usual_game(visit.club))
    if wants_json(request):
        return JsonResponse(listing.entry(made))
    return redirect(made.room or visit.club)


@shows_a_form
@never_cache
def table(request: HttpRequest, code: str, number: int | None = None) -> HttpResponse:
    visit = as_coach(request, code) if request.method == "POST" else as_insider(request, code)
    term = terms.find(visit.club, number)
    form = TermForm(posted(request), initial={"name": term.name, "best": term.best})
    if form.is_valid():
        return redirect(terms.edit(club=visit.club, number=term.number, **form.cleaned_data))
    context = {
        "visit": visit,
        "tab": "table",
        "term": term,
        "table": Table(term),
        "other_terms": visit.club.terms.exclude(number=term.number).reverse(),
        "form": form,
    }
    return render(request, "clubs/term/table.html", context, status=400 if form.errors else 200)


@require_safe
@never_cache
def spreadsheet(request: HttpRequest, code: str, number: int | None = None) -> HttpResponse:
    term = terms.find(as_insider(request, code).club, number)
    with translation.override(None):  # a former member is named alike in everyone's file
        return spreadsheets.download(Table(term).sheet(), f"{term.club_id}-term-{term.number}")


@require_POST
def next_term(request: HttpRequest, code: str, number: int) -> HttpResponse:
    visit = as_coach(request, code)
    try:
        terms.start_next(club=visit.club, number=number)
    except Refusal as refusal:
        messages.warning(request, str(refusal))
    else:
        messages.success(request, gettext("A new term has begun. The last one is kept below."))
    return redirect("club_table", visit.club.code)
