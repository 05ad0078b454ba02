"""Ending rounds whose side to move has run out of time."""

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext

from common import uptime
from common.refusals import Stale
from engine.rules.position import Result
from games.models import Ending, Round
from games.play import rounds, timing


def fall_if_due(round: Round) -> bool:
    """For a web process, before it acts on a round. It need not wait for the sweeper."""
    if not round.deadline or timezone.now() <= round.deadline + timing.lag():
        return False
    uptime.note_serving()
    return _fall(round.pk)


def require_in_time(round: Round) -> None:
    if fall_if_due(round):
        raise Stale(gettext("Time ran out."))


def fall_where_due() -> None:
    overdue = Round.objects.filter(deadline__lt=timezone.now() - timing.lag())
    for round_id in overdue.order_by("deadline").values_list("pk", flat=True):
        _fall(round_id)


@transaction.atomic
def _fall(round_id: str) -> bool:
    served_until = uptime.served_until()
    if served_until is None:
        return False
    overdue = Round.objects.filter(pk=round_id, deadline__lt=served_until - timing.lag())
    if (round := overdue.select_for_update().first()) is None:
        return False
    # Staying away from a second round must not wipe out a lost first one.
    if round.clock_has_started or round.leg == 2:
        result = Result.DRAW if round.position.is_dead else Result(round.turn.other)
        rounds.end(round=round, result=result, ending=Ending.TIME)
    else:
        rounds.end(round=round, result=None, ending=Ending.ABORTED)
    return True
