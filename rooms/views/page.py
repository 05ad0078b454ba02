"""A room's own page: joining it, playing in it and watching it."""

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from accounts.models import Player
from accounts.players import ensure_player, find_player
from common import links
from common.http import posted, require_valid, shows_a_form, wants_json
from games.formats import catalog, saved_games
from games.play import snapshots as game_snapshots
from rooms.finding import lookup
from rooms.forms import GuestForm
from rooms.models import Room, Seat
from rooms.seats import reseating, seating
from rooms.table import rulings, snapshots
from rooms.views.finding import room_at
from rooms.views.seats import private_link


@shows_a_form
@never_cache
def room(request: HttpRequest, typed: str) -> HttpResponse:
    player = find_player(request)
    player_id = player.pk if player else None
    if "for" in request.GET:
        return _follow_mail(request, typed, player)
    room = room_at(request, typed, player)
    seat = room.seat_of(player_id)
    if seat and room.came_from and not room.is_open:
        return redirect(room.came_from)
    lookup.require_open(room)
    if typed != room.code and request.method != "POST":
        return redirect(room)
    may_join = not (seat or room.name_in(Seat.SECOND) or "watch" in request.GET)
    if may_join or request.method == "POST":
        return redirect(room) if seat else _join(request, room, player)
    format = room.terms.format
    context = {
        "room": room,
        "seat": seat,
        "ruling": rulings.on(room),
        "game": catalog.named_format(format, room.host),
        "link": links.shareable(request, room.get_absolute_url()),
        "private_link": private_link(request, room, seat),
        "may_ask_for_seat": not seat and reseating.may_be_asked_for(room),
        "is_an_accounts": any(each and each.user_id for each in map(room.player_in, Seat)),
        "start": snapshots.of_room(room, player_id)
        | {
            "format": game_snapshots.of_format(format),
            "seat_request": reseating.request_number(room, player_id),
        },
    }
    return render(request, "rooms/room.html", context)


def _follow_mail(request: HttpRequest, typed: str, player: Player | None) -> HttpResponse:
    """A mail's link names its reader, whom this browser may not know yet."""
    if player is None or player.user is None:
        return redirect_to_login(request.get_full_path())
    if request.GET["for"] != str(player.pk):
        return render(request, "account/switch.html", {"next": request.get_full_path()})
    room = room_at(request, typed, player)
    return redirect(room if room.is_open or not room.round else room.round)


def _join(request: HttpRequest, room: Room, player: Player | None) -> HttpResponse:
    form = GuestForm(posted(request), initial={"name": player.guest_name if player else ""})
    if player and not player.is_guest:
        del form.fields["name"]
    game = catalog.named_format(room.terms.format, room.host)
    if not form.is_valid():
        if wants_json(request):
            require_valid(form)
        return render(request, "rooms/join.html", {"room": room, "game": game, "form": form})
    try:
        name, player = form.cleaned_data.get("name", ""), ensure_player(request)
        seating.join(code=room.code, player=player, name=name)
        saved_games.adopt(player=player, game=game)
    except seating.Full as refusal:
        messages.warning(request, str(refusal))
    return redirect(room)
