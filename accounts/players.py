"""Finding, making, merging, exporting and deleting players."""

from typing import Any

from django.db import transaction
from django.http import HttpRequest
from django.utils.translation import gettext_lazy

from accounts import signals
from accounts.holdings import HOLDINGS, shared_by
from accounts.models import Player, User
from common.limits import RateLimit, address_of
from common.sockets.broadcast import broadcast

EXPORT_VERSION = 1
GUEST_KEY = "guest"
CARD_KEY = "card"
MOVED_KEY = "guest_moved"

NEW_GUESTS = RateLimit(
    "guests_per_10min",
    600,
    gettext_lazy("Too many new players have come from your network. Try again soon."),
)


def find_player(request: HttpRequest) -> Player | None:
    bot: Player | None = getattr(request, "bot", None)  # set by `accounts.bots.middleware`
    if bot:
        return bot
    if request.user.is_authenticated:
        return player_of(request.user)
    return member_of(request) or guest_of(request)


def member_of(request: HttpRequest) -> Player | None:
    """Whose card the session was signed in with, unless that card has been replaced since."""
    if card := request.session.get(CARD_KEY):
        return Player.objects.members().filter(pk=card["player"], card_mark=card["mark"]).first()
    return None


def guest_of(request: HttpRequest) -> Player | None:
    """The session's guest. While someone is signed in, it is the guest who was here before."""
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
    is_gone = GUEST_KEY in request.session and guest_of(request) is None
    return (is_gone or MOVED_KEY in request.session) and not request.user.is_authenticated


def visitor_key(request: HttpRequest) -> object:
    """What rate limits count by: the player, or the address of someone who is not yet one."""
    player = find_player(request)
    return player.pk if player else address_of(request)


def player_of(user: User) -> Player:
    player, _ = Player.objects.get_or_create(user=user)
    player.user = user
    return player


@transaction.atomic
def take_over(*, guest: Player, account: Player) -> bool:
    """Give the account the guest's things. False if the guest lives on, for what the two share."""
    recheck_sockets(guest.pk)  # first, so that they hear why before they see the effect
    for holdings in HOLDINGS:
        holdings.move(guest, account)
    if is_whole := not shared_by(guest, account):
        guest.delete()
    signals.renamed.send(Player, player=account)
    return is_whole


def take_over_sign_up(*, user: User) -> None:
    """The guest or member who filled in the sign-up is the only one whose things move unasked."""
    if guest := Player.objects.filter(pk=user.signed_up_as_id or 0, user=None).first():
        take_over(guest=guest, account=player_of(user))
        user.signed_up_as = None
        user.save(update_fields=["signed_up_as"])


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
    data["language"] = player.language or None
    if user := player.user:
        data["account"] = {
            "email": user.email,
            "joined": user.date_joined,
            "last_login": user.last_login,
            "mail_language": user.mail_language or None,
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
    """On request, so their name goes from other people's records too."""
    recheck_sockets(player.pk)
    for holdings in HOLDINGS:
        holdings.anonymise(player)
        holdings.erase(player)
    player.delete()


def _guest(guest_id: int | None) -> Player | None:
    return Player.objects.guests().filter(pk=guest_id).first() if guest_id else None
