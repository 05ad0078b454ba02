"""What anyone with an event's code can see and do."""

from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts import circles
from accounts.models import Player
from accounts.players import ensure_player, find_player
from common import spreadsheets
from common.http import posted, require_valid, shows_a_form, wants_json
from common.links import shareable
from common.qr import qr_response
from engine.rules.position import Position
from events import lookup
from events.live import snapshots
from events.models import Entrant, Event
from events.report import Report
from events.running import entries, tickets
from games.formats import catalog, saved_games
from rooms import codes
from rooms.finding import guessing
from rooms.forms import GuestForm


@shows_a_form
@never_cache
def event(request: HttpRequest, typed: str) -> HttpResponse:
    player = find_player(request)
    event = lookup.for_request(request, typed, player)
    if typed != event.code and request.method != "POST":
        return redirect(event)
    known_as = player and entries.name_to_offer(player)
    form = GuestForm(posted(request), initial={"name": known_as})
    form.fields["name"].required = not known_as
    if player and (player.is_bot or event.circle):  # they enter under their own name
        del form.fields["name"]
    if form.is_valid():
        player = player or ensure_player(request)
        name = form.cleaned_data.get("name") or known_as or player.name
        joined = entries.join(code=event.code, player=player, name=name)
        saved_games.adopt(player=player, game=about(event, player)["game"])
        return answer(request, joined)
    if wants_json(request):
        require_valid(form)
    return render(request, "events/event.html", _live(request, event, player) | {"form": form})


@require_safe
@never_cache
def screen(request: HttpRequest, typed: str) -> HttpResponse:
    player = find_player(request)
    event = lookup.for_request(request, typed, player)
    return render(request, "events/screen.html", _live(request, event, player))


@require_safe
@never_cache
def results(request: HttpRequest, typed: str) -> HttpResponse:
    player = find_player(request)
    event = lookup.for_request(request, typed, player)
    context = _live(request, event, player) | {"report": Report(event)}
    return render(request, "events/results.html", context)


@require_safe
def spreadsheet(request: HttpRequest, typed: str, sheet: str) -> HttpResponse:
    event = lookup.for_request(request, typed, find_player(request))
    report = Report(event)
    rows = report.standings_sheet() if sheet == "standings" else report.boards_sheet()
    return spreadsheets.download(rows, f"{event.code}-{sheet}")


@require_safe
def qr_code(request: HttpRequest, typed: str) -> HttpResponse:
    """For an event's code, or a ticket."""
    code = codes.tidy(typed)
    if tickets.holder_of(code):
        guessing.guard(request, found=True)
        return qr_response(shareable(request, reverse("event_ticket", args=[code])))
    event = lookup.for_request(request, code, find_player(request))
    return qr_response(shareable(request, event.get_absolute_url()))


@require_POST
def choose_state(request: HttpRequest, typed: str, state: Entrant.State) -> HttpResponse:
    player = find_player(request)
    event = lookup.for_request(request, typed, player)
    return answer(request, entries.choose_state(code=event.code, player=player, state=state))


@shows_a_form
@never_cache
def ticket(request: HttpRequest, typed: str) -> HttpResponse:
    code, player = codes.tidy(typed), find_player(request)
    guessing.guard(request, found=tickets.holder_of(code) is not None)
    entrant = tickets.require_holder(code)
    circles.require_may_enter(player, entrant.event.circle)
    if request.method == "POST":
        tickets.redeem(ticket=code, player=ensure_player(request))
        return redirect(entrant.event)
    context = {"entrant": entrant, "other": entries.place_of(entrant.event, player)}
    return render(request, "events/ticket.html", about(entrant.event, player) | context)


def about(event: Event, player: Player | None) -> dict[str, Any]:
    """What every page about an event needs."""
    return {
        "event": event,
        "game": catalog.named_format(event.terms.format, event.organiser),
        "is_organiser": event.is_run_by(player),
    }


def _live(request: HttpRequest, event: Event, player: Player | None) -> dict[str, Any]:
    state = snapshots.read(event.code)
    place = state.place_of(player.pk if player else None)
    return about(event, player) | {
        "rows": state.rows,
        "place": place,
        "link": shareable(request, event.get_absolute_url()),
        "empty_board": Position(event.terms.format),
        "start": state.whole() | {"place": place},
    }


def answer(request: HttpRequest, entrant: Entrant) -> HttpResponse:
    """After a change to a place: the event's page, or for a program the place itself."""
    if not wants_json(request):
        return redirect("event", entrant.event_id)
    return JsonResponse(
        {
            "event": entrant.event_id,
            "entrant": entrant.pk,
            "name": entrant.name,
            "state": entrant.state,
            "socket": f"/ws/events/{entrant.event_id}/",
        }
    )
