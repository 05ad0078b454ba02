"""Opening a room, and finding one by its code."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_safe

from accounts import circles
from accounts.players import find_player, visitor_key
from common import links
from common.http import posted, require_valid, shows_a_form, wants_json
from common.qr import qr_response
from common.refusals import Refusal, TooMany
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
    circles.require_may_enter(player, circles.OPEN)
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
        "may_host": bool(host),
        "open_rooms": Room.objects.seating(player).worth_listing() if player else [],
    }
    return render(request, "rooms/new.html", context, status=status)


@shows_a_form
@never_cache
@sensitive_post_parameters("code")
def find_room(request: HttpRequest) -> HttpResponse:
    """The one field for every kind of code. A room's or an event's may come in the address too."""
    form = CodeForm(request.POST if request.method == "POST" else request.GET or None)
    status = 200
    if form.is_valid():
        try:
            return _follow(request, form.cleaned_data["code"])
        except Refusal as refusal:
            form.add_error("code", str(refusal))
            status = refusal.status if isinstance(refusal, TooMany) else status
    return render(request, "rooms/find.html", {"form": form}, status=status)


def _follow(request: HttpRequest, typed: str) -> HttpResponse:
    for take in codes.CODE_TAKERS if request.method == "POST" else ():
        if answer := take(request, typed[: codes.LONGEST_TEXT]):
            return answer
    code, player = codes.tidy(typed), find_player(request)
    if len(code) != codes.LENGTH:
        raise Refusal(
            _("A code has %(length)d letters and digits, or twice as many on a club’s card.")
            % {"length": codes.LENGTH}
        )
    page = codes.page_for(code)
    if not (player and Room.objects.seating(player).filter(pk=code).exists()):
        guessing.guard(request, found=bool(page))
    if not page:
        raise Refusal(_("There is no room with that code, and no event. Check each letter."))
    return redirect(page)


@require_safe
def qr_code(request: HttpRequest, typed: str) -> HttpResponse:
    room = room_at(request, typed, find_player(request))
    return qr_response(links.shareable(request, room.get_absolute_url()))
