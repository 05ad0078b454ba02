"""Opening a room, and finding one by its code."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from accounts.players import find_player, visitor_key
from common import links
from common.http import posted, require_valid, shows_a_form, wants_json
from common.qr import qr_response
from common.refusals import TooMany
from engine.rules.formats import FOUR_IN_A_ROW
from games.formats import catalog, saved_games, sharing
from rooms import codes
from rooms.finding import guessing
from rooms.forms import CodeForm, NewRoomForm
from rooms.models import Room
from rooms.seats import seating
from rooms.views.finding import room_at


@shows_a_form
def new_room(request: HttpRequest) -> HttpResponse:
    format = catalog.format_at(request.GET.get("format", str(FOUR_IN_A_ROW)))
    player = find_player(request)
    game = sharing.game_in(request, format)
    form = NewRoomForm(
        posted(request), query=request.GET, format=format, asker=visitor_key(request)
    )
    host = player if player and player.user and player.user.is_confirmed else None
    status = 200 if not form.is_bound else 400 if host else 403
    if host and form.is_valid():
        try:
            saved_games.adopt(player=host, game=game)
            starter = form.cleaned_data["starter"]
            return redirect(seating.open_room(host=host, terms=form.terms, starter=starter))
        except TooMany as refusal:
            form.add_error(None, str(refusal))
            status = refusal.status
    if form.is_bound and wants_json(request):
        require_valid(form)
    context = {
        "game": game,
        "form": form,
        "code_form": CodeForm(),
        "may_host": bool(host),
        "open_rooms": Room.objects.seating(player).worth_listing() if player else [],
    }
    return render(request, "rooms/new.html", context, status=status)


@require_safe
def find_room(request: HttpRequest) -> HttpResponse:
    """The code box, for events as well as rooms."""
    form = CodeForm(request.GET or None)
    if form.is_valid():
        code, player = form.cleaned_data["code"], find_player(request)
        page = codes.page_for(code)
        if not (player and Room.objects.seating(player).filter(pk=code).exists()):
            guessing.guard(request, found=bool(page))
        if page:
            return redirect(page)
        form.add_error("code", "There is no room with that code, and no event. Check each letter.")
    return render(request, "rooms/find.html", {"code_form": form})


@require_safe
def qr_code(request: HttpRequest, typed: str) -> HttpResponse:
    room = room_at(request, typed, find_player(request))
    return qr_response(links.shareable(request, room.get_absolute_url()))
