"""The one service that changes rounds, whoever is playing.

A change names the version that it answers and is stored by one conditional UPDATE, so a
repeat, a late answer or the loser of a race changes nothing.
"""

import secrets
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from common import rows
from common.queueing import enqueue
from common.refusals import Forbidden, NotFound, Refusal, Stale
from common.sockets.broadcast import broadcast
from engine.rules.errors import IllegalMove
from engine.rules.position import Position, Result, Side
from games.models import Ending, Round
from games.play import matches, snapshots, timer, timing
from games.play.signals import round_finished
from games.play.timing import Fields

_chance = secrets.SystemRandom()


class Illegal(Refusal):
    code = "illegal"


def find(round_id: str) -> Round:
    if round := rows.get(Round, round_id):
        return round
    raise NotFound("There is no round at this address.")


def create(*, start: Position, **fields: Any) -> Round:
    start = start.with_next_direction(_chance)
    round = Round(
        format=str(start.format),
        gravity=start.format.gravity,
        moves=list(start.moves),
        move_times=[0] * start.ply,
        directions=list(start.directions),
        given_moves=start.ply,
        attended_until=timezone.now() + timer.lease(),
        **fields,
    )
    vars(round).update(timing.at_start(round, round.changed_at))
    round.computer_due_at = _due_at() if round.computer_side == start.turn else None
    round.save(force_insert=True)
    _queue_computer(round)
    return round


def side_of(round: Round, player_id: int | None) -> Side:
    """The side that a player acts for. With both seats, it is the side to move."""
    sides = round.sides_of(player_id)
    if not sides:
        raise Forbidden("You are watching this round, so you cannot play in it.")
    return round.turn if round.turn in sides else sides[0]


def move(*, round: Round, side: Side, version: int, square: str) -> Round:
    _require_current(round, version)
    if side is not round.turn:
        raise Forbidden("It is not your turn.")
    try:
        position = round.position.play(square).with_next_direction(_chance)
    except IllegalMove as error:
        raise Illegal(str(error)) from None

    def fields_at(now: datetime) -> Fields:
        fields = {} if side == round.computer_side else timer.attended(round, now)
        fields["move_times"] = [*round.move_times, round.elapsed_ms]
        if position.result:
            ending = Ending.LINE if position.winning_line else Ending.FULL_BOARD
            return fields | _ended(round, position, position.result, ending, now)
        return fields | timing.after_change(round, position.ply, now)

    return (_finish if position.result else _store)(round, position, fields_at)


def plies_to_take_back(round: Round, side: Side) -> int:
    """How far back the side's own last move is."""
    plies = 2 if side is round.turn else 1
    if len(round.moves) - plies < round.given_moves:
        raise Refusal("There is no move to take back.")
    return plies


def take_back(*, round: Round, side: Side, version: int) -> Round:
    _require_current(round, version)
    ply = len(round.moves) - plies_to_take_back(round, side)
    return _store(
        round,
        round.position.rewound(ply),
        lambda now: {"move_times": round.move_times[:ply], **timing.after_change(round, ply, now)},
    )


def end(*, round: Round, result: Result | None, ending: Ending) -> Round:
    _require_current(round, round.version)
    position = round.position
    return _finish(round, position, lambda now: _ended(round, position, result, ending, now))


def resign(*, round: Round, side: Side) -> Round:
    return give_up(round=round, result=Result(side.other), ending=Ending.RESIGNATION)


def give_up(*, round: Round, result: Result | None, ending: Ending) -> Round:
    """End a round whatever the board, so that a move that lands just now does not cancel it."""
    while not round.is_over:
        with suppress(Stale):
            return end(round=round, result=result, ending=ending)
        round = find(round.pk)
    raise Stale("The round is over.")


def requeue_overdue_turns() -> None:
    """Ask again for moves whose task was lost, or whose worker died."""
    overdue = Round.objects.filter(computer_due_at__lt=timezone.now())
    for round in overdue.only("version", "computer_due_at"):
        if overdue.filter(pk=round.pk).update(computer_due_at=_due_at()):
            _queue_computer(round)


def _require_current(round: Round, version: int) -> None:
    if round.is_over:
        raise Stale("The round is over.")
    if version != round.version:
        raise Stale("The board has changed since then.")


def _ended(
    round: Round, position: Position, result: Result | None, ending: Ending, now: datetime
) -> Fields:
    return {
        "result": result or "",
        "ending": ending,
        "match_result": matches.result_after(round, result, position.ply) or "",
        "is_learnable": bool(result) and position.ply > round.given_moves,
        **timing.at_end(round, now),
        **timer.stopped(round, now),
    }


@transaction.atomic
def _finish(round: Round, position: Position, fields_at: Callable[[datetime], Fields]) -> Round:
    _store(round, position, fields_at)
    round_finished.send(Round, round=round)
    matches.announce_if_decided(round)
    return round


def _store(round: Round, position: Position, fields_at: Callable[[datetime], Fields]) -> Round:
    """If the round was revised since it was read, the fields are worked out again."""
    while True:
        now = timezone.now()
        fields = fields_at(now) | {"version": round.version + 1, "changed_at": now}
        fields["moves"] = list(position.moves)
        if position.directions:
            fields["directions"] = list(position.directions)
        if round.computer_side:
            is_its_turn = round.computer_side == position.turn and "ending" not in fields
            fields["computer_due_at"] = _due_at() if is_its_turn else None
        if rows.update(round, fields, unchanged=("version", "revision")):
            break
        try:
            round.refresh_from_db(from_queryset=Round.objects.filter(version=round.version))
        except Round.DoesNotExist:
            raise Stale("The board has changed since then.") from None
    vars(round).update(fields, position=position)
    broadcast(round.group, "round.changed", snapshots.of_round(round))
    _queue_computer(round)
    return round


def _due_at() -> datetime:
    return timezone.now() + timedelta(seconds=settings.SECONDS["overdue_turn"])


def _queue_computer(round: Round) -> None:
    if round.computer_due_at:
        enqueue("computer.tasks.play_turn", round.pk, round.version)
