from io import BytesIO
from typing import Any

import segno
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.models import Player
from accounts.players import ensure_player, find_player
from common.http import posted, shows_a_form
from common.limits import address_of
from common.refusals import NotFound, TooMany
from engine.rules.formats import FOUR_IN_A_ROW, Format
from games.formats import catalog
from games.play import snapshots as game_snapshots
from rooms import codes, lookup, seating, snapshots
from rooms.forms import CodeForm, GuestForm, NewRoomForm
from rooms.models import Room


@shows_a_form
def new_room(request: HttpRequest) -> HttpResponse:
    format = catalog.format_at(request.GET.get("format", str(FOUR_IN_A_ROW)))
    player, form = find_player(request), NewRoomForm(posted(request))
    host = player if player and player.user and player.user.is_confirmed else None
    status = 403 if form.is_bound and not host else 200
    if host and form.is_valid():
        try:
            return redirect(seating.open_room(host=host, format=format, **form.cleaned_data))
        except TooMany as refusal:
            form.add_error(None, str(refusal))
            status = refusal.status
    context = {
        "game": catalog.named_format(format, player),
        "form": form,
        "code_form": CodeForm(),
        "may_host": bool(host),
        "open_rooms": Room.objects.seating(player).still_open() if player else [],
    }
    return render(request, "rooms/new.html", context, status=status)


@require_safe
def find_room(request: HttpRequest) -> HttpResponse:
    form = CodeForm(request.GET or None)
    if form.is_valid():
        try:
            return redirect(_find(request, form.cleaned_data["code"], find_player(request)))
        except NotFound as refusal:
            form.add_error("code", str(refusal))
    return render(request, "rooms/find.html", {"code_form": form})


@shows_a_form
@never_cache
def room(request: HttpRequest, typed: str) -> HttpResponse:
    player = find_player(request)
    room = _find(request, codes.tidy(typed), player)
    lookup.require_open(room)
    if typed != room.code and request.method != "POST":
        return redirect(room)
    seat = room.seat_of(player.pk if player else None)
    may_join = not (seat or room.guest_name or "watch" in request.GET)
    if may_join or request.method == "POST":
        return redirect(room) if seat else _join(request, room, player)
    format = Format.parse(room.format)
    context = {
        "room": room,
        "game": catalog.named_format(format, room.host),
        "link": _invitation(request, room),
        "start": snapshots.of_room(room, player.pk if player else None)
        | {"format": game_snapshots.of_format(format)},
    }
    return render(request, "rooms/room.html", context)


@require_safe
def qr_code(request: HttpRequest, typed: str) -> HttpResponse:
    room = _find(request, codes.tidy(typed), find_player(request))
    picture: Any = BytesIO()
    segno.make_qr(_invitation(request, room)).save(picture, "svg", light="#fff", omitsize=True)
    return HttpResponse(picture.getvalue(), content_type="image/svg+xml")


def _join(request: HttpRequest, room: Room, player: Player | None) -> HttpResponse:
    form = GuestForm(posted(request), initial={"name": player.guest_name if player else ""})
    if request.user.is_authenticated:
        del form.fields["name"]
    if not form.is_valid():
        game = catalog.named_format(Format.parse(room.format), room.host)
        return render(request, "rooms/join.html", {"room": room, "game": game, "form": form})
    try:
        name = form.cleaned_data.get("name", "")
        seating.join(code=room.code, player=ensure_player(request), name=name)
    except seating.Full as refusal:
        messages.warning(request, str(refusal))
    return redirect(room)


def _find(request: HttpRequest, code: str, player: Player | None) -> Room:
    return lookup.find(code, address=address_of(request), player_id=player.pk if player else None)


def _invitation(request: HttpRequest, room: Room) -> str:
    """A link that works for the friend, even if the host came by way of localhost."""
    if settings.SITE_URL and split_domain_port(request.get_host())[0] in settings.LOOPBACK_HOSTS:
        return f"{settings.SITE_URL}{room.get_absolute_url()}"
    return request.build_absolute_uri(room.get_absolute_url())
