"""The one service that changes rounds, whoever is playing.

A change names the version that it answers and is stored by one conditional UPDATE, so a
repeat, a late answer or the loser of a race changes nothing.
"""

import secrets
from collections.abc import Callable
from contextlib import suppress
from copy import copy
from dataclasses import replace
from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext

from common import rows
from common.queueing import enqueue
from common.refusals import Forbidden, NotFound, Refusal, Stale
from common.sockets.broadcast import broadcast
from engine.rules.errors import IllegalMove
from engine.rules.position import Position, Result, Side
from games.formats import openings, refusals
from games.models import Ending, Round
from games.play import matches, snapshots, timer, timing
from games.play.revisions import differences
from games.play.signals import round_finished
from games.values.conclusion import Conclusion
from games.values.terms import Opening, Terms

Change = Callable[[Round, datetime], None]  # sets a round's attributes, as of that moment

_NOT_PLAYED_FOR = (Ending.WITHDRAWAL, Ending.AWARD)

_chance = secrets.SystemRandom()


class Illegal(Refusal):
    code = "illegal"


def find(round_id: str) -> Round:
    try:
        return Round.objects.get(pk=round_id)
    except Round.DoesNotExist:
        raise NotFound(gettext("There is no round at this address.")) from None


def begin(
    round: Round, *, terms: Terms, after: Round | None = None, swaps_colours: bool = False
) -> Round:
    """Store and start a new round, whose seats are filled. `after` is the last of its series."""
    round.leg = int(terms.is_match)
    if after:
        matches.follow(round, after, swaps_colours=swaps_colours)
    if after and round.leg == 2:
        terms = replace(terms, opening=after.terms.opening)
    elif terms.opening.is_even:
        terms = replace(terms, opening=Opening.of(openings.draw(terms.format), is_even=True))
    round.terms, round.gravity = terms, terms.format.gravity
    _lay_out(round, terms.start.with_next_direction(_chance))
    round.given_moves, round.move_times = len(round.moves), [0] * len(round.moves)
    round.attended_until = timezone.now() + timer.lease()
    round.clocks = timing.at_start(round, round.changed_at)
    round.computer_due_at = _computer_due_at(round)
    round.save(force_insert=True)
    _queue_computer(round)
    return round


def side_of(round: Round, player_id: int | None) -> Side:
    """The side that a player acts for. With both seats, it is the side to move."""
    sides = round.sides_of(player_id)
    if not sides:
        raise Forbidden(gettext("You are watching this round, so you cannot play in it."))
    return round.turn if round.turn in sides else sides[0]


def move(*, round: Round, side: Side, version: int, square: str) -> Round:
    _require_current(round, version)
    if side is not round.turn:
        raise Forbidden(gettext("It is not your turn."))
    try:
        position = round.position.play(square).with_next_direction(_chance)
    except IllegalMove as error:
        raise Illegal(refusals.worded(error)) from None

    def play(round: Round, now: datetime) -> None:
        if side != round.computer_side:
            timer.attend(round, now)
        round.move_times = [*round.move_times, round.elapsed_ms]
        round.clocks = (timing.at_end if position.result else timing.after_move)(round, now)
        _lay_out(round, position)
        if position.result:
            ending = Ending.LINE if position.winning_line else Ending.FULL_BOARD
            _conclude(round, position.result, ending, now)

    return (_finish if position.result else _store)(round, play)


def plies_to_take_back(round: Round, side: Side) -> int:
    """How far back the side's own last move is."""
    plies = 2 if side is round.turn else 1
    if plies > round.own_moves:
        raise Refusal(gettext("There is no move to take back."))
    return plies


def take_back(*, round: Round, side: Side, version: int) -> Round:
    _require_current(round, version)
    plies = plies_to_take_back(round, side)

    def rewind(round: Round, now: datetime) -> None:
        round.clocks = timing.after_takeback(round, plies, now)
        round.move_times, round.was_undone = round.move_times[:-plies], True
        _lay_out(round, round.position.rewound(len(round.moves) - plies))

    return _store(round, rewind)


def end(*, round: Round, result: Result | None, ending: Ending) -> Round:
    _require_current(round, round.version)

    def stop(round: Round, now: datetime) -> None:
        round.clocks = timing.at_end(round, now)
        _conclude(round, result, ending, now)

    return _finish(round, stop)


def resign(*, round: Round, side: Side) -> Round:
    return give_up(round=round, result=Result(side.other), ending=Ending.RESIGNATION)


def finish_as_draw(*, round: Round) -> Round:
    return give_up(round=round, result=Result.DRAW, ending=Ending.DEAD)


def finish_match(*, round: Round) -> Round:
    return give_up(round=round, result=None, ending=Ending.DECIDED)


def give_up(*, round: Round, result: Result | None, ending: Ending) -> Round:
    """End a round so that a move that lands just now does not cancel it."""
    while not round.is_over:
        if ending is Ending.DEAD and not round.position.is_dead:
            raise Refusal(gettext("A line can still be made, so this round is not a draw yet."))
        if ending is Ending.DECIDED and not round.decided_match:
            raise Refusal(gettext("There is no decided match to finish."))
        with suppress(Stale):
            return end(round=round, result=result, ending=ending)
        round = find(round.pk)
    raise Stale(gettext("The round is over."))


def requeue_overdue_turns() -> None:
    """Ask again for moves whose task was lost, or whose worker died."""
    overdue = Round.objects.filter(computer_due_at__lt=timezone.now())
    for round in overdue.order_by("computer_due_at"):
        if overdue.filter(pk=round.pk).update(computer_due_at=_computer_due_at(round)):
            _queue_computer(round)


def _require_current(round: Round, version: int) -> None:
    if round.is_over:
        raise Stale(gettext("The round is over."))
    if version != round.version:
        raise Stale(gettext("The board has changed since then."))


def _lay_out(round: Round, position: Position) -> None:
    round.position = position
    round.moves, round.directions = list(position.moves), list(position.directions)


def _conclude(round: Round, result: Result | None, ending: Ending, now: datetime) -> None:
    round.conclusion = Conclusion(ending, result, matches.result_after(round, result, ending))
    round.is_learnable = bool(result and round.own_moves) and ending not in _NOT_PLAYED_FOR
    timer.stop(round, now)


@transaction.atomic
def _finish(round: Round, change: Change) -> Round:
    _store(round, change)
    round_finished.send(Round, round=round)
    matches.announce_if_decided(round)
    return round


def _store(round: Round, change: Change) -> Round:
    """If the round was revised since it was read, the change is made again."""
    while True:
        changed, now = copy(round), timezone.now()
        change(changed, now)
        changed.version, changed.changed_at = round.version + 1, now
        changed.computer_due_at = _computer_due_at(changed)
        if rows.update(round, differences(round, changed), unchanged=("version", "revision")):
            break
        try:
            round.refresh_from_db(from_queryset=Round.objects.filter(version=round.version))
        except Round.DoesNotExist:
            raise Stale(gettext("The board has changed since then.")) from None
    vars(round).update(vars(changed))
    broadcast(round.group, "round.changed", snapshots.of_round(round))
    _queue_computer(round)
    return round


def _computer_due_at(round: Round) -> datetime | None:
    if round.is_over or round.computer_side != round.turn:
        return None
    return timezone.now() + timedelta(seconds=settings.SECONDS["overdue_turn"])


def _queue_computer(round: Round) -> None:
    if round.computer_due_at:
        enqueue("computer.tasks.play_turn", round.pk, round.version)
