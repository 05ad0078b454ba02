"""Past opponents, who are the only people that the challenges page can challenge directly."""

from typing import Any

from django.conf import settings
from django.urls import reverse

from accounts import circles
from accounts.models import Player
from games.models import Kind, Round
from ratings import profiles
from rooms.challenges import blocks
from rooms.models import Block

_ROUNDS_LOOKED_AT = 100


def may_post(player: Player | None) -> bool:
    return bool(player and player.user and player.user.is_confirmed)


def may_challenge(player: Player, other: Player) -> bool:
    return (
        settings.HAS_PUBLIC_PAGES
        and player != other
        and may_post(player)
        and not other.suspended_for
        and not other.is_member  # they are challenged on their circle's own page
        and profiles.rounds_between(player, other).exists()
        and not Block.parts(player.pk, other.pk)
    )


def actions(player: Player, other: Player, like: Round | None = None) -> dict[str, Any]:
    """What one can do about the other. The challenge starts from the terms of `like`."""
    query: dict[str, object] = {"opponent": other.pk}
    if like:
        query |= like.terms.query
    challenge = reverse("lobby", query=query, fragment="post")
    return {
        "name": other.name,
        "challenge": challenge if may_challenge(player, other) else None,
        "is_blocked": blocks.has_blocked(player, other),
        "block": reverse("block_player", args=[other.pk]),
        "unblock": reverse("unblock_player", args=[other.pk]),
    }


def recent(player: Player) -> list[Player]:
    """The latest first, without those who are blocked."""
    rounds = Round.objects.played_by(player).filter(kind=Kind.ROOM)[:_ROUNDS_LOOKED_AT]
    keys = dict.fromkeys(key for pair in rounds.values_list("white", "black") for key in pair)
    others = Player.objects.filter(circle=circles.OPEN).exclude(pk=player.pk)
    found = others.select_related("user").in_bulk(filter(None, keys))
    apart = blocks.pairs_involving([player.pk])
    return [found[key] for key in keys if key in found and {key, player.pk} not in apart]
