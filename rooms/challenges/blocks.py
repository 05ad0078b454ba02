"""Blocking. It works both ways, and the blocked player is not told."""

from collections.abc import Collection

from django.conf import settings
from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts import circles
from accounts.models import Player
from common.refusals import NotFound, TooMany
from ratings import profiles
from rooms.challenges.changes import announce, lock_players
from rooms.models import Block, Challenge


def has_blocked(player: Player, other: Player) -> bool:
    return Block.objects.filter(blocker=player, blocked=other).exists()


def pairs_involving(player_ids: Collection[int]) -> set[frozenset[int | None]]:
    blocks = Block.objects.filter(Q(blocker__in=player_ids) | Q(blocked__in=player_ids))
    return set(map(frozenset, blocks.values_list("blocker", "blocked")))


@transaction.atomic
def block(*, player: Player, other_id: int) -> Player:
    lock_players(player.pk, other_id)
    other = Player.objects.filter(pk=other_id).exclude(pk=player.pk).first()
    if other is None or not _knows_of(player, other):
        raise NotFound(
            _("You can block an opponent, or someone whose challenge or profile you see.")
        )
    limit = settings.LIMITS["blocks"]
    if Block.objects.filter(blocker=player).exclude(blocked=other).count() >= limit:
        raise TooMany(
            ngettext(
                "You can block %(count)d player. Unblock one to make room.",
                "You can block %(count)d players. Unblock one to make room.",
                int(limit),
            )
            % {"count": limit}
        )
    Block.objects.get_or_create(blocker=player, blocked=other)
    pair = [player, other]
    Challenge.objects.unanswered().filter(poster__in=pair, opponent__in=pair).delete()
    announce()
    return other


def unblock(*, player: Player, other_id: int) -> None:
    Block.objects.filter(blocker=player, blocked=other_id).delete()
    announce()


def _knows_of(player: Player, other: Player) -> bool:
    """Otherwise the list of those blocked would reveal the name behind any number."""
    return circles.may_see(player, other) and (
        has_blocked(player, other)
        or profiles.rounds_between(player, other).exists()
        or profiles.may_see(player, other)
        or Challenge.objects.filter(poster=other, opponent=None).exists()
    )
