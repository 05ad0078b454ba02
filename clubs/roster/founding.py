"""Making a club, and giving it coaches."""

from django.conf import settings
from django.db import transaction
from django.utils.translation import gettext, gettext_lazy, ngettext

from accounts.models import Player, User
from accounts.players import player_of
from clubs.models import Club, Coach
from common.limits import RateLimit
from common.refusals import Forbidden, Refusal, TooMany
from rooms import codes

# Each try tells whether an address has an account.
_COACHES_ADDED = RateLimit(
    "coaches_added_per_10min",
    600,
    gettext_lazy("You have tried too many addresses. Wait ten minutes."),
)


def may_coach(player: Player | None) -> bool:
    return bool(player and player.user and player.user.is_active and player.user.is_confirmed)


@transaction.atomic
def create(*, founder: Player, name: str, format: str, language: str = "") -> Club:
    if not may_coach(founder):
        raise Forbidden(gettext("Only an account with a confirmed email can make a club."))
    if _is_at_the_limit(founder):
        text = ngettext(
            "You already coach %(limit)d club. Delete or leave it to make another.",
            "You already coach %(limit)d clubs. Delete or leave one to make another.",
            _limit(),
        )
        raise TooMany(text % {"limit": _limit()})
    club = Club.objects.create(
        code=codes.unused_code(), name=name, format=format, language=language
    )
    Coach.objects.create(club=club, player=founder)
    return club


@transaction.atomic
def add_coach(*, club: Club, by: Player, email: str) -> Coach:
    _COACHES_ADDED.spend(by.pk)
    user = User.objects.filter(email__iexact=email).first()
    player = player_of(user) if user else None
    if player is None or not may_coach(player):
        raise Refusal(
            gettext("No confirmed account has that address. Ask them to sign up and confirm it.")
        )
    if _is_at_the_limit(player, apart_from=club):
        text = ngettext(
            "They already coach %(limit)d club, which is the most for one account.",
            "They already coach %(limit)d clubs, which is the most for one account.",
            _limit(),
        )
        raise TooMany(text % {"limit": _limit()})
    return Coach.objects.get_or_create(club=club, player=player)[0]


def is_head(player: Player, club: Club) -> bool:
    return club.coaches.values_list("player", flat=True).first() == player.pk


def require_head(player: Player, club: Club) -> None:
    if not is_head(player, club):
        raise Forbidden(gettext("Only the club’s head coach can do that."))


def _is_at_the_limit(player: Player, apart_from: Club | None = None) -> bool:
    Player.objects.select_for_update(no_key=True).get(pk=player.pk)  # two requests count in turn
    return player.coaching.exclude(club=apart_from).count() >= _limit()


def _limit() -> int:
    return int(settings.LIMITS["clubs"])
