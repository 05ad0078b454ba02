"""What only an organiser can do."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts import circles
from accounts.models import Player
from accounts.players import find_player
from common.http import posted, require_valid, shows_a_form
from common.refusals import Refusal
from events import lookup
from events.forms import EventForm, RenameBotForm, RenameForm, ResultForm
from events.models import Entrant, Event, organises_for
from events.report import Report
from events.running import entries, lifecycle, results, tickets
from events.running.changes import require_organiser
from events.views.pages import about, answer
from games.formats import saved_games
from rooms import codes

_EVENTS_LISTED = 60


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    player = find_player(request)
    context = {
        "events": lookup.listed_for(player)[:_EVENTS_LISTED] if player else [],
        "is_free_to_roam": circles.may_enter(player, circles.OPEN),
    }
    return render(request, "events/index.html", context)


@shows_a_form
def new(request: HttpRequest) -> HttpResponse:
    player, circle = find_player(request), request.GET.get("circle", circles.OPEN)
    circles.require_may_enter(player, circle)
    if not (player and lifecycle.may_organise(player)):
        status = 403 if request.method == "POST" else 200
        return render(request, "events/new.html", status=status)
    previous, initial = None, {}
    if typed := request.GET.get("again"):
        previous = _their_event(request, typed)[0]
        sequel = previous.latest_sequel()
        if sequel and not sequel.is_over and request.method != "POST":
            return redirect(sequel)
        initial, circle = EventForm.like(previous), previous.circle
    lifecycle.require_may_organise_in(circle, player)
    save = partial(lifecycle.create, organiser=player, circle=circle, previous=previous)
    return _planning(request, player, circle, initial, save, previous=previous)


@shows_a_form
@never_cache
def edit(request: HttpRequest, typed: str) -> HttpResponse:
    event, player = _their_event(request, typed)
    lifecycle.require_unstarted(event)
    save = partial(lifecycle.edit, code=event.code, by=player)
    return _planning(request, player, event.circle, EventForm.like(event), save, event=event)


def _planning(
    request: HttpRequest,
    organiser: Player,
    circle: str,
    initial: dict[str, Any],
    save: Callable[..., Event],
    **context: Event | None,
) -> HttpResponse:
    form, status = EventForm(request, organiser, initial), 200
    if form.is_valid():
        saved_games.adopt(player=organiser, game=form.game)
        try:
            return redirect(save(**form.plan()))
        except Refusal as refusal:
            form.add_error(None, str(refusal))
            status = refusal.status
    whose = {
        "circle_page": circle and codes.page_for(circle),
        "has_a_circle": any(
            organises_for(organiser, each) for each in circles.circles_of(organiser)
        ),
    }
    return render(request, "events/new.html", {"form": form, **whose, **context}, status=status)


@require_POST
def steer(request: HttpRequest, typed: str, step: Callable[..., None]) -> HttpResponse:
    event, player = _their_event(request, typed)
    try:
        step(code=event.code, by=player)
    except Refusal as refusal:
        messages.warning(request, str(refusal))
    return redirect(event)


@shows_a_form
@never_cache
def entrant(request: HttpRequest, typed: str, entrant_id: int) -> HttpResponse:
    event, player = _their_event(request, typed)
    entrant = entries.find(event, entrant_id)
    kind = RenameBotForm if entrant.is_bot else RenameForm
    form = kind(posted(request), initial={"name": entrant.name})
    if form.is_valid():
        renamed = entries.rename(
            code=event.code, by=player, entrant_id=entrant_id, **form.cleaned_data
        )
        messages.success(request, _("Their name is now %(name)s.") % {"name": renamed.name})
        return redirect(event)
    context = {
        "entrant": entrant,
        "form": form,
        "boards": Report(event).boards_of(entrant),
        "has_ticket": bool(tickets.holder_of(entrant.ticket)),
    }
    return render(request, "events/entrant.html", about(event, player) | context)


@require_POST
def impose_state(
    request: HttpRequest, typed: str, entrant_id: int, state: Entrant.State
) -> HttpResponse:
    event, player = _their_event(request, typed)
    changed = entries.impose_state(code=event.code, by=player, entrant_id=entrant_id, state=state)
    return answer(request, changed)


@require_POST
def issue_ticket(request: HttpRequest, typed: str, entrant_id: int) -> HttpResponse:
    event, player = _their_event(request, typed)
    tickets.issue(code=event.code, by=player, entrant_id=entrant_id)
    return redirect("event_entrant", event.code, entrant_id)


@shows_a_form
@never_cache
def pairing(request: HttpRequest, typed: str, pairing_id: int) -> HttpResponse:
    event, player = _their_event(request, typed)
    if request.method == "POST":
        require_valid(form := ResultForm(request.POST))
        results.set_result(code=event.code, by=player, pairing_id=pairing_id, **form.cleaned_data)
        messages.success(request, _("The result is saved."))
        return redirect(event)
    context = {"pairing": results.find(event, pairing_id)}
    return render(request, "events/pairing.html", about(event, player) | context)


def _their_event(request: HttpRequest, typed: str) -> tuple[Event, Player]:
    player = find_player(request)
    event = lookup.for_request(request, typed, player)
    return event, require_organiser(event, player)
