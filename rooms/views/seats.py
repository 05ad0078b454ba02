"""A guest's private link, and asking the host for a lost seat."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.players import ensure_player, find_player
from common import links
from common.http import shows_a_form
from common.qr import qr_response
from common.refusals import Forbidden
from rooms.finding import lookup
from rooms.models import Room, Seat, other_seat
from rooms.seats import reseating
from rooms.views.finding import room_at


def private_link(request: HttpRequest, room: Room, seat: Seat | None) -> str | None:
    key = seat and reseating.private_key(room, seat)
    return links.shareable(request, reverse("take_seat", args=[room.code, key])) if key else None


@require_safe
@never_cache
def private_qr_code(request: HttpRequest, typed: str) -> HttpResponse:
    player = find_player(request)
    room = room_at(request, typed, player)
    if link := private_link(request, room, room.seat_of(player.pk if player else None)):
        return qr_response(link)
    raise Forbidden(_("Only a seated guest has a private link."))


@shows_a_form
@never_cache
def take_seat(request: HttpRequest, typed: str, key: str) -> HttpResponse:
    """Only a POST moves the seat, because chat apps open links to preview them."""
    player = find_player(request)
    room = room_at(request, typed, player)
    lookup.require_open(room)
    if player and (own := room.seat_of(player.pk)):
        if reseating.opens(room, other_seat(own), key):
            messages.warning(request, _("That link is to your opponent's seat. You keep your own."))
        return redirect(room)
    seat = reseating.seat_for_key(room, key)
    if request.method == "POST":
        reseating.take_with_key(code=room.code, key=key, player=ensure_player(request))
        return redirect(room)
    return render(request, "rooms/take_seat.html", {"room": room, "name": room.name_in(seat)})


@require_POST
def ask_for_seat(request: HttpRequest, typed: str) -> HttpResponse:
    room = room_at(request, typed, find_player(request))
    reseating.ask_for_seat(code=room.code, player=ensure_player(request))
    return redirect(room)
