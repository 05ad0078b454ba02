"""Noting how each player played once a round is reviewed, and getting recent rounds reviewed."""

from typing import Any

from django.db import transaction
from django.db.models import Q

from accounts.models import Player
from engine.coaching.assessment import Assessment
from engine.coaching.reasons.codes import Code
from engine.coaching.reasons.plans import SQUEEZES
from engine.coaching.solutions import each_draw
from engine.rules.position import Position, Side
from engine.rules.squares import Square
from engine.rules.threats import blocking_moves, winning_moves
from games.models import Ending, Kind, Round
from studies import accuracy, reviews
from studies.models import OwnPuzzle, Performance, Review
from studies.puzzles import own

RECENT = 30  # rounds

_PUZZLES_A_ROUND = 3
_OPENING_PLIES = 10
_LONGEST_WIN = 4  # moves; a longer one is more than a player could be expected to see


def note_review(review: Review, **kwargs: Any) -> None:
    record(review=review)


@transaction.atomic
def record(*, review: Review) -> None:
    """Two people on one device share a player, so such a round says nothing about either."""
    round = review.round
    if round.kind == Kind.DEVICE:
        return
    for side in Side:
        if round.learner_of(side):
            _record(round, side, accuracy.own_moves(round, review.moves, side))


def unreviewed(player: Player) -> list[Round]:
    """Those of the player's recent rounds that do not count yet, latest first."""
    theirs = Round.objects.played_by(player).exclude(kind=Kind.DEVICE)
    finished = theirs.filter(~Q(result="") | Q(ending=Ending.DECIDED))
    recent = list(finished.order_by("-changed_at")[:RECENT])
    noted = Performance.objects.of(player).filter(round__in=recent)
    counted = set(noted.values_list("round", flat=True))
    return [round for round in recent if round.pk not in counted and round.own_moves]


def count_waiting(player: Player) -> int:
    return len(unreviewed(player)) + reviews.queue_of(player.pk).count()


def catch_up(*, player: Player) -> int:
    """Have the rounds that do not count yet reviewed, and say how many they are."""
    return have_noted(unreviewed(player), asker=player.pk) + reviews.work_through_queue(player.pk)


def have_noted(rounds: list[Round], *, asker: object) -> int:
    """Have each round's performances noted, and say how many must wait for their reviews."""
    waiting = list(rounds)
    # A review that is already whole will not be announced again.
    for review in Review.objects.filter(round__in=waiting, version=Review.VERSION):
        if review.judged == len(review.round.moves):
            record(review=review)
            waiting.remove(review.round)
    reviews.ask_in_background(waiting, asker=asker)
    return len(waiting)


def _record(round: Round, side: Side, moves: dict[int, Assessment]) -> None:
    errors = {ply: move for ply, move in moves.items() if move.kind or move.mark.is_mistake}
    found = {
        "accuracy": accuracy.of(moves),
        "mistakes": [{"ply": ply + 1, "kind": _kind(move, ply)} for ply, move in errors.items()],
    }
    performance, is_new = Performance.objects.update_or_create(
        round=round, side=side, defaults=found
    )
    if not is_new:
        return
    kept = 0
    for ply, move in reversed(errors.items()):
        position = round.position.rewound(ply).as_seen()
        goal, answers = _missed(position, move)
        if answers:
            own.keep(performance=performance, position=position, goal=goal, answers=answers)
            kept += 1
        if kept == _PUZZLES_A_ROUND:
            break


def _kind(move: Assessment, ply: int) -> Code | None:
    """Nobody can count in the opening how the board will fill up."""
    return None if move.kind in SQUEEZES and ply < _OPENING_PLIES else move.kind


def _missed(position: Position, move: Assessment) -> tuple[OwnPuzzle.Goal, list[Square]]:
    """What to ask for in this position, and the answers. With none, it makes no puzzle."""
    if wins := winning_moves(position):
        return OwnPuzzle.Goal.COMPLETE, wins
    if move.kind is Code.MISSED_BLOCK:
        return OwnPuzzle.Goal.BLOCK, [
            block
            for block in blocking_moves(position)
            if not any(map(winning_moves, each_draw(position.play(block))))
        ]
    is_in_sight = move.best.is_win and move.best.moves <= _LONGEST_WIN
    return OwnPuzzle.Goal.FORCE, list(move.good_moves) if is_in_sight else []
