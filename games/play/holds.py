"""Holding a round's clocks while neither player can reach the site.

A hold pushes the deadline back by all the holding that the round has left, and a release returns
what was not used. So a hold that nobody releases simply runs out.
"""

from datetime import datetime

from django.utils import timezone

from games.models import Round
from games.play import timing
from games.play.revisions import retime


def hold(round_id: str, since: datetime) -> None:
    retime(Round.objects.in_play().filter(pk=round_id), lambda round: timing.held(round, since))


def release(round_id: str, at: datetime | None = None) -> None:
    moment = at or timezone.now()
    held = Round.objects.filter(pk=round_id, held_until__gt=moment)
    retime(held, lambda round: timing.released(round.clocks, moment))
