"""Counting a rated contest, once."""

from datetime import datetime
from typing import Any

from django.db import transaction
from django.utils import timezone

from accounts.models import Player
from engine.rules.formats import Format
from engine.rules.position import Result
from games.models import Round
from ratings.families import family_of
from ratings.glicko import Skill
from ratings.models import Rating, RatingChange

_WHITES_POINTS = {Result.WHITE: 1.0, Result.DRAW: 0.5, Result.BLACK: 0.0}


def can_be_rated(player: Player | None) -> bool:
    """Guests and bots cannot: neither is an account."""
    return bool(player and player.user_id)


def count_if_rated(round: Round, result: Result | None, **kwargs: Any) -> None:
    if round.is_rated and result:
        count(round=round, result=result)


@transaction.atomic
def count(*, round: Round, result: Result) -> None:
    """`result` is the whole contest's, in the colours of `round`, its last."""
    keys = [each.pk for each in (round.white, round.black) if each and can_be_rated(each)]
    if len(set(keys)) < 2:
        return
    # Always in the order of their keys, so that two contests cannot each wait for the other.
    ratings = {key: _locked(key, round.format) for key in sorted(keys)}
    if RatingChange.objects.filter(round=round).exists():
        return
    now, points = timezone.now(), _WHITES_POINTS[result]
    white, black = (ratings[key] for key in keys)
    whites, blacks = white.skill_at(now), black.skill_at(now)
    _store(white, whites.after([(blacks, points)]), round, points, now)
    _store(black, blacks.after([(whites, 1 - points)]), round, 1 - points, now)


def _locked(player_id: int, format: str) -> Rating:
    family = str(family_of(Format.parse(format)))
    return Rating.objects.select_for_update().get_or_create(player_id=player_id, family=family)[0]


def _store(rating: Rating, skill: Skill, round: Round, points: float, now: datetime) -> None:
    rating.changes.create(
        round=round, points=points, before=rating.value, after=skill.value, at=now
    )
    rating.value, rating.deviation = skill.value, skill.deviation
    rating.volatility, rating.results = skill.volatility, rating.results + 1
    rating.played_at, rating.established_until = now, now + skill.stays_established_for
    rating.save()
