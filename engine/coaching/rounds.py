"""Reviewing a round: move by move for the site, or at one go for `engine review`."""

from typing import Any

from engine.coaching.analysis import Analyst
from engine.coaching.assessment import Assessment, Line, Mark
from engine.coaching.commentary import Commentary
from engine.coaching.review import REVIEW_SECONDS, assess, reassess
from engine.coaching.values import Value
from engine.models import AnyModel
from engine.rules.errors import RulesError
from engine.rules.gravity import Gravity
from engine.rules.position import Position, Side
from engine.solver.scores import Outcome


def with_next_move(
    analyst: Analyst, game: Position, entries: list[dict[str, Any]]
) -> list[dict[str, Any]]:
    """A stored review's entries after one step: a move assessed, or a proof carried back."""
    found = dict(enumerate(map(Assessment.from_json, entries)))
    if (ply := _lost_unawares(game, found)) is None:
        found[len(entries)] = assess(analyst, game.rewound(len(entries)), game.landed[len(entries)])
    else:
        _carry_back(analyst, game, found, ply)
    return [each.to_json() for each in found.values()]


def moves_judged(game: Position, entries: list[dict[str, Any]]) -> int:
    """The latest entry does not count while a proof has still to be carried back from it."""
    found = dict(enumerate(map(Assessment.from_json, entries)))
    return len(entries) - (_lost_unawares(game, found) is not None)


def for_the_loser(game: Position, model: AnyModel | None = None) -> Commentary:
    """Only the loser's moves are assessed, since the turning point is one of them."""
    if not game.result:
        raise RulesError("The round is not over yet.")
    analyst, loser = Analyst(REVIEW_SECONDS, model), game.turn if game.winning_line else None
    found: dict[int, Assessment] = {}
    for ply in range(game.ply):
        if Side.to_move_after(ply) is loser:
            found[ply] = assess(analyst, game.rewound(ply), game.landed[ply])
            while (earlier := _lost_unawares(game, found)) is not None:
                _carry_back(analyst, game, found, earlier)
    return Commentary(game, found, loser)


def _lost_unawares(game: Position, found: dict[int, Assessment]) -> int | None:
    """A move that has only an estimate, though its side is proved lost at its next turn.

    A search sees only so far, so a side can go from "about even" to "lost" with no move to blame.
    Under random gravity that may be luck, which is nobody's error.
    """
    if game.format.gravity is Gravity.RANDOM:
        return None
    before_loss = (ply - 2 for ply, each in found.items() if ply >= 2 and each.best.is_loss)
    return next((ply for ply in before_loss if not found[ply].played.outcome), None)


def _carry_back(analyst: Analyst, game: Position, found: dict[int, Assessment], ply: int) -> None:
    lost, (move, answer) = found[ply + 2].best, game.landed[ply : ply + 2]
    found[ply] = reassess(analyst, game.rewound(ply), move, answer, lost)
    if (reply := found.get(ply + 1)) and not reply.played.outcome:
        won = Value.proved(Outcome.WIN, lost.plies + 1, is_exact=False)
        best = reply.best if reply.best.is_win else won
        seen = Line() if reply.better else reply.sequel
        found[ply + 1] = Assessment(Mark.KEPT, won, best, seen)
