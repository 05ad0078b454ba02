"""What an account does with its bots. A token's secret is returned once, and never again."""

from django.conf import settings
from django.db import transaction
from django.utils.translation import gettext, gettext_lazy, ngettext

from accounts import players
from accounts.bots import tokens
from accounts.models import Player, User
from common.limits import RateLimit
from common.names import NOT_ALLOWED, is_retired
from common.refusals import Forbidden, NotFound, Refusal, TooMany

# Each bot has allowances of its own, so replacing bots must not be a way to renew them.
NEW_BOTS = RateLimit(
    "new_bots_per_hour", 3600, gettext_lazy("You have made a lot of bots. Try in an hour.")
)


@transaction.atomic
def make_bot(*, maker: User, name: str) -> tuple[Player, str]:
    """The bot, and its first token."""
    if not maker.is_confirmed:
        raise Forbidden(gettext("Only an account with a confirmed email can make a bot."))
    User.objects.select_for_update().get(pk=maker.pk)  # so that two requests count in turn
    taken = [each.casefold() for each in maker.bots.values_list("bot_name", flat=True)]
    if name.casefold() in taken:
        raise Refusal(gettext("You already have a bot called %(name)s.") % {"name": name})
    if is_retired(name):
        raise Refusal(NOT_ALLOWED)
    if len(taken) >= (limit := int(settings.LIMITS["bots"])):
        text = ngettext(
            "You can have %(count)d bot. Delete it to make another.",
            "You can have %(count)d bots. Delete one to make another.",
            limit,
        )
        raise TooMany(text % {"count": limit})
    NEW_BOTS.spend(maker.pk)
    bot = Player.objects.create(is_bot=True, bot_name=name, maker=maker)
    return bot, tokens.mint(bot)


@transaction.atomic
def add_token(*, maker: User, bot_id: int) -> str:
    User.objects.select_for_update().get(pk=maker.pk)
    bot = find_bot(maker, bot_id)
    if bot.tokens.count() >= (limit := int(settings.LIMITS["tokens"])):
        text = ngettext(
            "A bot can have %(count)d token. Revoke it to make another.",
            "A bot can have %(count)d tokens. Revoke one to make another.",
            limit,
        )
        raise TooMany(text % {"count": limit})
    return tokens.mint(bot)


@transaction.atomic
def revoke_token(*, maker: User, bot_id: int, token_id: int) -> None:
    find_bot(maker, bot_id).tokens.filter(pk=token_id).delete()
    players.recheck_sockets(bot_id)


def delete_bot(*, maker: User, bot_id: int) -> None:
    players.delete_player(player=find_bot(maker, bot_id))


def find_bot(maker: User, bot_id: int) -> Player:
    if bot := maker.bots.filter(pk=bot_id).first():
        return bot
    raise NotFound(gettext("You have no such bot. It may have been deleted."))
