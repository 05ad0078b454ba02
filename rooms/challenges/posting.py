"""Posting a challenge, and taking it back."""

from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext, gettext_lazy, ngettext

from accounts import circles
from accounts.models import Player
from common.limits import RateLimit
from common.refusals import Forbidden, Refusal, Stale, TooMany
from games.values.terms import Terms
from ratings.counting import can_be_rated
from rooms.challenges import attendance, mail, opponents
from rooms.challenges.changes import announce, lock_players
from rooms.models import Block, Challenge
from rooms.models.challenges import ChallengeQuerySet

NEEDS_AN_ACCOUNT = gettext_lazy("Only an account with a confirmed email can post a challenge.")
NEW_CHALLENGES = RateLimit(
    "challenges_per_10min",
    600,
    gettext_lazy("You have posted a lot of challenges. Wait ten minutes."),
)


@transaction.atomic
def post(*, poster: Player, terms: Terms, opponent_id: int | None = None) -> Challenge:
    if not opponents.may_post(poster):
        raise Forbidden(NEEDS_AN_ACCOUNT)
    lock_players(poster.pk, opponent_id)
    opponent = None if opponent_id is None else _past_opponent(poster, opponent_id)
    if terms.is_rated and not all(map(can_be_rated, filter(None, (poster, opponent)))):
        raise Refusal(gettext("Guests and bots have no rating, so this challenge must be unrated."))
    return _offer(poster, opponent, terms, circles.OPEN)


@transaction.atomic
def post_within(*, circle: str, poster: Player, opponent: Player, terms: Terms) -> Challenge:
    """Between two of one circle, who need neither an account nor to have played each other."""
    lock_players(poster.pk, opponent.pk)
    circles.require_may_enter(poster, circle)
    is_within = opponent != poster and circles.may_enter(opponent, circle)
    if not is_within or Block.parts(poster.pk, opponent.pk):
        raise Forbidden(gettext("You cannot challenge that player."))
    return _offer(poster, opponent, terms, circle)


def _offer(poster: Player, opponent: Player | None, terms: Terms, circle: str) -> Challenge:
    """Posting the same again changes nothing, and a new direct challenge replaces the last."""
    own = Challenge.objects.filter(poster=poster)
    own.unanswered().filter(is_live=True).update(lapses_at=attendance.next_lapse())  # they are here
    announce()
    standing = own.unanswered().unlapsed()
    for earlier in standing.filter(opponent=opponent, circle=circle):
        if earlier.terms == terms:
            return earlier
    if opponent:
        own.filter(opponent=opponent, room=None).delete()
    limit = settings.LIMITS["open_challenges"]
    if standing.count() >= limit:
        raise TooMany(
            ngettext(
                "You already have %(count)d challenge. Withdraw one to post another.",
                "You already have %(count)d challenges. Withdraw one to post another.",
                int(limit),
            )
            % {"count": limit}
        )
    NEW_CHALLENGES.spend(poster.pk)
    challenge = _create(poster, opponent, terms, circle)
    mail.post(challenge)
    return challenge


@transaction.atomic
def withdraw(*, challenge_id: int, player: Player | None) -> None:
    """This also clears away one that was declined."""
    challenge = Challenge.objects.select_for_update().filter(pk=challenge_id).first()
    if challenge is None:
        return
    if player is None or challenge.poster_id != player.pk:
        raise Forbidden(gettext("Only its poster can withdraw a challenge."))
    if challenge.status == Challenge.Status.ACCEPTED:
        raise Stale(gettext("It has just been accepted."))
    challenge.delete()
    announce()


def withdraw_all(player: Player, among: ChallengeQuerySet) -> None:
    """Those from them and those to them, so that nobody waits for someone who has gone."""
    among.filter(Q(poster=player) | Q(opponent=player), room=None).delete()
    announce()


def _past_opponent(poster: Player, opponent_id: int) -> Player:
    opponent = Player.objects.filter(pk=opponent_id).first()
    if opponent is None or not opponents.may_challenge(poster, opponent):
        raise Forbidden(gettext("You cannot challenge that player."))
    return opponent


def _create(poster: Player, opponent: Player | None, terms: Terms, circle: str) -> Challenge:
    is_live = not (terms.clock and terms.clock.days)
    longest_wait = timedelta(seconds=settings.SECONDS["challenge"])
    challenge = Challenge(
        poster=poster,
        opponent=opponent,
        circle=circle,
        is_live=is_live,
        lapses_at=attendance.next_lapse() if is_live else timezone.now() + longest_wait,
    )
    challenge.terms = terms
    challenge.save()
    return challenge
