"""How the computer chooses a move at each strength."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from engine import workbench
from engine.compiled.machine import now
from engine.opponent.strengths import Strength
from engine.rules.gravity import Gravity
from engine.rules.position import Position
from engine.rules.squares import Square
from engine.rules.threats import blocking_moves, winning_moves
from engine.search.model import Model
from engine.search.searcher import Estimate, Limits
from engine.solver import exact
from engine.solver.scores import OutOfTime

THINKING_SECONDS = 0.9  # with the work around it, a reply takes under a second

_CASUAL_BLOCKS = 0.75
_CASUAL_FOCUS = 1.2
_TACTICAL_NUDGE = 450
_STRATEGIC_NUDGE = 60
_OPENING_NUDGE, _OPENING_PLIES = 250, 4
_DETOUR = 0.25  # how much of a result it will spend to avoid older losses too


@dataclass(frozen=True, slots=True)
class Computer:
    strength: Strength
    seconds: float | None = None
    model: Model | None = None  # only strategic uses it, so the others keep their character
    use_solver: bool = True
    rng: Random = field(default_factory=Random)

    def move(self, position: Position, regrets: Sequence[Square] = ()) -> Square:
        """Choose a landing square.

        `regrets` are the moves that it made here in rounds that it went on to
        lose, latest first. It avoids them where that gives up no proved result.
        """
        started = now()
        position = position.as_seen()
        moves = position.landings()
        self.rng.shuffle(moves)
        if wins := winning_moves(position):
            return self.rng.choice(wins)
        if len(moves) == 1:
            return moves[0]
        blocks = blocking_moves(position)
        if self.strength is Strength.CASUAL:
            return self._casual(position, moves, blocks)

        moves.sort(key=lambda move: move not in blocks)  # of equally hopeless moves, still block
        seconds = THINKING_SECONDS if self.seconds is None else self.seconds
        if self.strength is Strength.STRATEGIC and self.use_solver:
            deadline = started + self._proof_seconds(position, seconds)
            if proved := self._proved(position, moves, regrets, deadline):
                return proved
        return self._searched(position, moves, regrets, started + seconds)

    def _casual(self, position: Position, moves: list[Square], blocks: list[Square]) -> Square:
        if blocks and self.rng.random() < _CASUAL_BLOCKS:
            return self.rng.choice(blocks)
        looks = workbench.searcher().first_impressions(position, moves)
        # The more squares there are, the more it must focus to look like a player at all.
        focus = len(moves) ** 0.5 * _CASUAL_FOCUS
        return self.rng.choices(moves, [math.exp(look * focus) for look in looks])[0]

    def _proof_seconds(self, position: Position, seconds: float) -> float:
        patience = exact.patience(position, seconds)
        return patience if self.seconds is None else min(patience, seconds * 0.9)

    def _proved(
        self, position: Position, moves: list[Square], regrets: Sequence[Square], deadline: float
    ) -> Square | None:
        if deadline <= now():
            return None
        chosen = None
        try:
            score = exact.score(position, deadline)
            if score is None or (score < 0 and position.format.gravity is Gravity.RANDOM):
                return None
            if score == 0:
                moves = self._most_testing_first(position, moves)
            chosen = exact.best_keeping_result(position, moves, score, deadline)
            for avoided in (regrets, regrets[:1]):
                if chosen in avoided:
                    others = [move for move in moves if move not in avoided]
                    chosen = exact.best_keeping_result(position, others, score, deadline) or chosen
        except OutOfTime:
            pass
        return chosen

    def _most_testing_first(self, position: Position, moves: list[Square]) -> list[Square]:
        """Of several drawing moves, prefer one that leaves the opponent room to go wrong."""
        rated = workbench.searcher().rate(position, moves, self.model, Limits(depth=3, nodes=5000))
        nudges = self._nudges(moves, _OPENING_NUDGE)
        rated.sort(key=lambda estimate: -estimate.score - nudges[estimate.move])
        return [estimate.move for estimate in rated]

    def _searched(
        self, position: Position, moves: list[Square], regrets: Sequence[Square], deadline: float
    ) -> Square:
        def best_of(candidates: list[Square], searches_left: int) -> Estimate:
            return self._best(position, candidates, now() + (deadline - now()) / searches_left)

        best = best_of(moves, 3 if regrets else 1)
        for avoided, spend, searches_left in ((regrets, _DETOUR, 2), (regrets[:1], 2, 1)):
            others = [move for move in moves if move not in avoided]
            if best.move in avoided and others:
                other = best_of(others, searches_left)
                if _is_acceptable(other, best, spend, position.ply):
                    return other.move
        return best.move

    def _best(self, position: Position, moves: list[Square], deadline: float) -> Estimate:
        if self.strength is Strength.TACTICAL:
            depth = 3 if position.format.gravity.is_fixed else 2
            limits = Limits(deadline, depth, threat_sequences=False)
            model, size = None, _TACTICAL_NUDGE
        else:
            limits, model = Limits(deadline), self.model
            size = _OPENING_NUDGE if position.ply < _OPENING_PLIES else _STRATEGIC_NUDGE
        return workbench.searcher().best(position, self._nudges(moves, size), model, limits)

    def _nudges(self, moves: list[Square], size: int) -> dict[Square, int]:
        return {move: round(self.rng.gauss(0, size)) for move in moves}


def _is_acceptable(other: Estimate, best: Estimate, spend: float, ply: int) -> bool:
    """Whether `other` keeps what was proved of `best`, and costs at most `spend` of a result."""
    if best.is_win:
        return other.is_win
    if other.is_loss:
        return best.is_loss and (other.final_ply > ply + 2 or best.final_ply == ply + 2)
    return best.expectation - other.expectation <= spend
