"""Finding, making, merging, exporting and deleting players."""

from typing import Any

from django.db import transaction
from django.http import HttpRequest

from accounts import signals
from accounts.holdings import HOLDINGS
from accounts.models import Player, User
from common.limits import RateLimit, address_of
from common.sockets.broadcast import broadcast

EXPORT_VERSION = 1
GUEST_KEY = "guest"
MOVED_KEY = "guest_moved"

NEW_GUESTS = RateLimit(
    "guests_per_10min", 600, "Too many new players have come from your network. Try again soon."
)


def find_player(request: HttpRequest) -> Player | None:
    bot: Player | None = getattr(request, "bot", None)  # set by `accounts.bots.middleware`
    if bot:
        return bot
    if request.user.is_authenticated:
        return player_of(request.user)
    return _guest(request.session.get(GUEST_KEY))


def ensure_player(request: HttpRequest) -> Player:
    """The visitor's player. A newcomer becomes a guest."""
    if player := find_player(request):
        return player
    NEW_GUESTS.spend(address_of(request))
    if guest_has_moved(request):
        request.session[MOVED_KEY] = True
    guest = Player.objects.create()
    request.session[GUEST_KEY] = guest.pk
    return guest


def guest_has_moved(request: HttpRequest) -> bool:
    """Whether this browser's guest became an account on another device, and it has not signed in.

    Nothing else deletes a guest whose session lasts. The session is not simply signed in, because
    anyone can sign up with another person's address.
    """
    guest_id = request.session.get(GUEST_KEY)
    return MOVED_KEY in request.session or bool(guest_id and not _guest(guest_id))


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
            recheck_sockets(guest.pk)  # first, so that they hear why before they see the effect
            for holdings in HOLDINGS:
                holdings.move(guest, account)
            guest.delete()
            signals.renamed.send(Player, player=account)
    request.session.pop(MOVED_KEY, None)
    user.signed_up_as = None


@transaction.atomic
def rename(*, user: User, name: str) -> None:
    user.name = name
    user.save(update_fields=["name"])
    signals.renamed.send(Player, player=player_of(user))


def player_group(player_id: int) -> str:
    return f"credentials.{player_id}"


def recheck_sockets(player_id: int) -> None:
    """On commit, close each of this player's sockets whose credentials have lapsed."""
    broadcast(player_group(player_id), "credentials.changed")


def export(player: Player) -> dict[str, Any]:
    data: dict[str, Any] = {"plumbline_export": EXPORT_VERSION, "name": player.name}
    if user := player.user:
        data["account"] = {
            "email": user.email,
            "joined": user.date_joined,
            "last_login": user.last_login,
        }
        data["bots"] = [export(bot) for bot in user.bots.order_by("pk")]
    if player.is_bot:
        data["tokens"] = list(player.tokens.values("ending", "created_at", "used_at"))
    for holdings in HOLDINGS:
        data |= holdings.export(player)
    return data


@transaction.atomic
def delete_account(*, user: User) -> None:
    for player in (*user.bots.all(), player_of(user)):
        delete_player(player=player)
    user.delete()


@transaction.atomic
def delete_player(*, player: Player) -> None:
    for holdings in HOLDINGS:
        holdings.erase(player)
    if player.is_bot:
        recheck_sockets(player.pk)
    player.delete()


def _guest(guest_id: int | None) -> Player | None:
    return Player.objects.guests().filter(pk=guest_id).first() if guest_id else None
