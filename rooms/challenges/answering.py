"""Accepting a challenge, or declining one that is meant for you."""

import secrets
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import circles
from accounts.models import Player
from common.refusals import Forbidden, NotFound, Refusal, Stale
from games.play.allowances import NEW_ROUNDS
from ratings.counting import can_be_rated
from ratings.public import require_public_pages
from rooms.challenges import opponents
from rooms.challenges.changes import announce, lock_players
from rooms.models import Block, Challenge, Room
from rooms.seats import seating

_ANSWER_SHOWN_FOR = timedelta(minutes=10)


def find(challenge_id: int, player: Player | None) -> Challenge:
    """One that is open to this player, or that they are now playing."""
    challenges = Challenge.objects.unlapsed().select_related("poster__user", "room")
    challenge, player_id = challenges.filter(pk=challenge_id).first(), player.pk if player else None
    if challenge and not challenge.circle:
        require_public_pages()
    if challenge and challenge.room:
        if player_id in (challenge.poster_id, challenge.opponent_id):
            return challenge
        raise Stale(_("Someone else accepted that challenge first."))
    if challenge is None or not _is_open_to(challenge, player_id):
        raise NotFound(_("That challenge is no longer open."))
    circles.require_may_enter(player, challenge.circle)
    return challenge


def is_for_another_account(challenge_id: int, player: Player | None) -> bool:
    """Its link may have come by mail, so whoever follows it should first sign in as its reader."""
    direct = Challenge.objects.unlapsed().filter(pk=challenge_id, opponent__user__isnull=False)
    if not settings.HAS_PUBLIC_PAGES:
        direct = direct.exclude(circle=circles.OPEN)
    if player is None or player.is_guest:
        return direct.exclude(status=Challenge.Status.ACCEPTED, is_live=True).exists()
    return direct.unanswered().exclude(poster=player).exclude(opponent=player).exists()


def obstacle(challenge: Challenge, player: Player | None) -> str:
    """Why this player cannot accept it, if they cannot."""
    if player and player.pk == challenge.poster_id:
        return _("You cannot accept your own challenge.")
    if challenge.is_rated and not may_play_rated(player):
        is_bot = player and player.is_bot
        return (
            _("Bots play unrated.") if is_bot else _("A rated challenge needs a confirmed account.")
        )
    return ""


def may_play_rated(player: Player | None) -> bool:
    return can_be_rated(player) and opponents.may_post(player)


@transaction.atomic
def accept(*, challenge_id: int, player: Player, name: str = "") -> Room:
    """Accepting twice gives the same room. `name` is for a guest."""
    challenge = _locked(challenge_id, player)
    if challenge.room:
        return challenge.room
    if reason := obstacle(challenge, player):
        raise Forbidden(reason)
    NEW_ROUNDS.spend(player.pk)
    if name and player.is_guest:
        player.guest_name = name
        player.save(update_fields=["guest_name"])
    pair = [challenge.poster, player]
    white, black = secrets.SystemRandom().sample(pair, 2)
    room = seating.seat_two(
        white=white,
        black=black,
        terms=challenge.terms,
        came_from=challenge.home if challenge.circle else "",
        circle=challenge.circle,
    )
    challenge.status, challenge.opponent, challenge.room = Challenge.Status.ACCEPTED, player, room
    challenge.lapses_at = max(challenge.lapses_at, timezone.now() + _ANSWER_SHOWN_FOR)
    challenge.save()
    if challenge.is_live:  # neither can sit at two boards
        Challenge.objects.unanswered().filter(poster__in=pair, is_live=True).delete()
    announce()
    return room


@transaction.atomic
def decline(*, challenge_id: int, player: Player | None) -> Challenge:
    challenge = _locked(challenge_id, player)
    if player is None or challenge.opponent_id != player.pk:
        raise Forbidden(_("You can decline only a challenge that is meant for you."))
    if challenge.room:
        raise Refusal(_("You have already accepted it."))
    challenge.status = Challenge.Status.DECLINED
    challenge.lapses_at = max(challenge.lapses_at, timezone.now() + _ANSWER_SHOWN_FOR)
    challenge.save()
    announce()
    return challenge


def _locked(challenge_id: int, player: Player | None) -> Challenge:
    """As it stands once the players, and then its row, are locked."""
    lock_players(find(challenge_id, player).poster_id, player.pk if player else None)
    list(Challenge.objects.select_for_update().filter(pk=challenge_id))
    return find(challenge_id, player)


def _is_open_to(challenge: Challenge, player_id: int | None) -> bool:
    is_meant_for_them = challenge.opponent_id in (None, player_id)
    return (
        challenge.status == Challenge.Status.OPEN
        and (is_meant_for_them or challenge.poster_id == player_id)
        and not Block.parts(challenge.poster_id, player_id)
    )
