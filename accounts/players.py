"""Finding, making, merging, exporting and deleting players."""

from typing import Any

from django.db import transaction
from django.http import HttpRequest

from accounts.holdings import REGISTERED
from accounts.models import Player, User
from common.limits import RateLimit, address_of

EXPORT_VERSION = 1
GUEST_KEY = "guest"

NEW_GUESTS = RateLimit(
    "guests_per_10min", 600, "Too many new players have come from your network. Try again soon."
)


def find_player(request: HttpRequest) -> Player | None:
    if request.user.is_authenticated:
        return player_of(request.user)
    return _guest(request.session.get(GUEST_KEY))


def ensure_player(request: HttpRequest) -> Player:
    """The visitor's player. A newcomer becomes a guest."""
    if player := find_player(request):
        return player
    NEW_GUESTS.spend(address_of(request))
    guest = Player.objects.create()
    request.session[GUEST_KEY] = guest.pk
    return guest


def visitor_key(request: HttpRequest) -> object:
    """What rate limits count by: the player, or the address of someone who is not yet one."""
    player = find_player(request)
    return player.pk if player else address_of(request)


def player_of(user: User) -> Player:
    player, _ = Player.objects.get_or_create(user=user)
    player.user = user
    return player


@transaction.atomic
def absorb_guests(*, request: HttpRequest, user: User) -> None:
    """Give the account what was played as a guest, at sign-up and in this browser."""
    account = player_of(user)
    for guest_id in (user.signed_up_as_id, request.session.pop(GUEST_KEY, None)):
        if guest := _guest(guest_id):
            for holdings in REGISTERED:
                holdings.move(guest, account)
            guest.delete()
    user.signed_up_as = None


def export(player: Player) -> dict[str, Any]:
    data: dict[str, Any] = {"plumbline_export": EXPORT_VERSION, "name": player.name}
    if user := player.user:
        data["account"] = {
            "email": user.email,
            "joined": user.date_joined,
            "last_login": user.last_login,
        }
    for holdings in REGISTERED:
        data |= holdings.export(player)
    return data


@transaction.atomic
def delete_account(*, user: User) -> None:
    player = player_of(user)
    for holdings in REGISTERED:
        holdings.erase(player)
    user.delete()


def _guest(guest_id: int | None) -> Player | None:
    return Player.objects.filter(pk=guest_id, user=None).first() if guest_id else None
