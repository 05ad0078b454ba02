"""Reading ratings: of given players, and the best of a game."""

from collections.abc import Collection

from django.db.models import Count, QuerySet
from django.utils import timezone

from engine.rules.formats import Format
from ratings.families import family_of
from ratings.glicko import Skill
from ratings.models import Rating

LEADERBOARD_LENGTH = 100


def skills(player_ids: Collection[int], format: Format) -> dict[int, Skill]:
    """Whoever has no rating in this game yet has a newcomer's."""
    rated = Rating.objects.filter(player__in=player_ids, family=family_of(format))
    return dict.fromkeys(player_ids, Skill()) | {each.player_id: each.skill for each in rated}


def leaders(family: Format) -> list[Rating]:
    best = _ranked().filter(family=family).order_by("-value", "pk")
    return list(best.select_related("player__user")[:LEADERBOARD_LENGTH])


def rank_of(rating: Rating) -> int | None:
    """None if it is provisional or hidden."""
    rivals = _ranked().filter(family=rating.family)
    if not rivals.filter(pk=rating.pk).exists():
        return None
    return rivals.filter(value__gt=rating.value).count() + 1


def families_with_leaders() -> list[Format]:
    """The most played first."""
    sizes = _ranked().values("family").annotate(size=Count("pk")).order_by("-size", "family")
    return [Format.parse(row["family"]) for row in sizes[:LEADERBOARD_LENGTH]]


def _ranked() -> QuerySet[Rating]:
    return Rating.objects.filter(
        established_until__gt=timezone.now(),
        player__user__is_active=True,
        player__hidden_profile=None,
    )
