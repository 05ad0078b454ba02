"""Challenging a clubmate with one press."""

from django.db import transaction
from django.utils.translation import gettext

from accounts.models import Player
from clubs.models import Club
from clubs.term import presence
from common.refusals import Stale
from common.stand_ins import shown_name
from engine.rules.formats import Format
from games.values.terms import Terms
from rooms.challenges import answering, posting
from rooms.challenges.changes import lock_players
from rooms.models import Challenge


@transaction.atomic
def challenge(*, club: Club, player: Player, opponent_id: int) -> Challenge:
    """At the club's usual game. Two who challenge each other have agreed to play."""
    opponent = Player.objects.filter(pk=opponent_id).first()
    lock_players(player.pk, opponent.pk if opponent else None)
    waiting = Challenge.objects.unanswered().unlapsed().filter(circle=club.code)
    if theirs := waiting.filter(poster=opponent, opponent=player).first():
        answering.accept(challenge_id=theirs.pk, player=player)
        theirs.refresh_from_db()
        return theirs
    mate = next((each for each in presence.here(club) if each.player_id == opponent_id), None)
    if opponent is None or mate is None:
        raise Stale(gettext("That player is not here now."))
    if not mate.can_be_challenged:
        raise Stale(gettext("%(name)s is playing now.") % {"name": shown_name(mate.name)})
    terms = Terms(Format.parse(club.format))
    return posting.post_within(circle=club.code, poster=player, opponent=opponent, terms=terms)
