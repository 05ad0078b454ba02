"""Challenges as a browser or a program gets them. A few queries serve any number of viewers."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Any

from django.conf import settings
from django.db.models import Q
from django.urls import reverse

from accounts.circles import OPEN
from accounts.models import Player
from common import languages
from engine.rules.formats import Format
from games.formats import catalog, saved_games
from games.formats.catalog import NamedFormat
from games.models import CarriesTerms
from games.values.terms import Terms
from ratings import profiles
from ratings.families import family_of
from ratings.models import Rating
from rooms.challenges import blocks
from rooms.models import Challenge, Room
from rooms.models.challenges import ChallengeQuerySet, pace_of

Entry = dict[str, Any]

MOST_LISTED = 200


@dataclass(frozen=True)
class _Subject:
    """What an entry's `words` tell of. One reading serves sockets of every language."""

    terms: Terms
    design: NamedFormat | None  # the poster's own name for the game
    _words: dict[str, dict[str, str]] = field(default_factory=dict, compare=False)  # by language

    def words(self) -> dict[str, str]:
        if (language := languages.active()) not in self._words:
            game = self.design or catalog.named_format(self.terms.format)
            words = {"game": game.name, "board": game.summary, "pace": pace_of(self.terms)}
            self._words[language] = words
        return self._words[language]


def for_player(player: Player | None, circle: str = OPEN) -> list[Entry]:
    return worded(for_each([player.pk if player else None], circle)[0])


def for_each(viewer_ids: Sequence[int | None], circle: str = OPEN) -> list[list[Entry]]:
    """The oldest come first, so that a new one never moves a button from under a finger.

    They are in no language yet, so each viewer's must go through `worded`.
    """
    known = set(filter(None, viewer_ids))
    if circle:
        challenges = list(_involving(known).filter(circle=circle))
    else:
        challenges = sorted({*_open_to_all(), *_involving(known)}, key=lambda each: each.pk)
    entries, apart = _entries(challenges), blocks.pairs_involving(known)
    return [
        [
            entry | {"role": role}
            for challenge, entry in zip(challenges, entries, strict=True)
            if (role := _role(challenge, viewer)) and {challenge.poster_id, viewer} not in apart
        ]
        for viewer in viewer_ids
    ]


def worded(entries: list[Entry]) -> list[Entry]:
    """In the active language."""
    return [each | {"words": each["words"].words()} for each in entries]


def invitations(player: Player, *, unless_shown_at: str = "") -> list[Entry]:
    """The direct challenges that await this player's answer."""
    waiting = _current().unanswered().filter(opponent=player)
    if not settings.HAS_PUBLIC_PAGES:
        waiting = waiting.exclude(circle=OPEN)
    unseen = [
        each for each in waiting if unless_shown_at not in (each.home, each.get_absolute_url())
    ]
    return worded(_entries(unseen))


def page_for(player: Player | None) -> str:
    """Where they find challenges."""
    return Challenge(circle=player.circle if player else OPEN).home


def entry(challenge: Challenge) -> Entry:
    return worded(_entries([challenge]))[0]


def opening_of(carrier: CarriesTerms) -> Entry:
    opening = carrier.terms.opening
    return {
        "moves": list(opening.moves),
        "directions": list(opening.directions),
        "even_opening": opening.is_even,
    }


def _current() -> ChallengeQuerySet:
    return Challenge.objects.unlapsed().select_related("poster__user", "opponent__user", "room")


def _open_to_all() -> Collection[Challenge]:
    newest = _current().unanswered().filter(opponent=None).order_by("-is_live", "-pk")
    return list(newest[:MOST_LISTED])


def _involving(player_ids: Collection[int]) -> ChallengeQuerySet:
    theirs = Q(poster__in=player_ids) | Q(opponent__in=player_ids)
    is_under_way = Q(room__status=Room.Status.OPEN, room__round__ending="")
    return _current().filter(theirs, Q(room=None) | is_under_way)


def _role(challenge: Challenge, viewer_id: int | None) -> str | None:
    if viewer_id == challenge.poster_id:
        return "poster"
    if challenge.status != Challenge.Status.OPEN:
        return None
    if challenge.opponent_id is None:
        return "anyone"
    return "opponent" if viewer_id == challenge.opponent_id else None


def _entries(challenges: list[Challenge]) -> list[Entry]:
    posters = {challenge.poster_id for challenge in challenges}
    shown = Rating.objects.filter(player__in=posters - profiles.hidden_among(posters))
    ratings = {(rating.player_id, rating.family): str(rating.skill) for rating in shown}
    with_profiles = {player_id for player_id, _ in ratings}

    def poster_of(challenge: Challenge) -> Entry:
        poster, family = challenge.poster, family_of(Format.parse(challenge.format))
        profile = reverse("player_profile", args=[poster.pk])
        return {
            "name": poster.name,
            "rating": ratings.get((poster.pk, str(family))),
            "profile": profile if poster.pk in with_profiles else None,
        }

    designs = saved_games.of_each(posters)
    return [
        _terms_of(each, designs.get((each.poster_id, each.format))) | {"poster": poster_of(each)}
        for each in challenges
    ]


def _terms_of(challenge: Challenge, design: NamedFormat | None) -> Entry:
    return {
        "id": challenge.pk,
        "status": challenge.status,
        "opponent": challenge.opponent.name if challenge.opponent else None,
        "format": challenge.format,
        "clock": challenge.clock or None,
        "match": challenge.is_match,
        "rated": challenge.is_rated,
        **opening_of(challenge),
        "live": challenge.is_live,
        "words": _Subject(challenge.terms, design),
        "url": challenge.get_absolute_url(),
        "room": challenge.room.get_absolute_url() if challenge.room else None,
    }
