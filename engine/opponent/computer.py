"""How the computer chooses a move at each level."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from engine import exact, workbench
from engine.compiled.machine import now
from engine.models import AnyModel
from engine.opponent.glance import good_looking
from engine.opponent.levels import Level, level_of
from engine.opponent.sight import completions
from engine.opponent.strengths import Strength
from engine.rules.gravity import Gravity
from engine.rules.position import Position
from engine.rules.squares import Square
from engine.rules.threats import directions_ahead
from engine.search.limits import UNLIMITED, Estimate, Limits, Slopes
from engine.solver.scores import OutOfTime
from engine.solver.solver import has_book

THINKING_SECONDS = 0.9  # with the work around it, a reply takes under a second

_DIAGONALS = (1, -1)
_OPENING_PLIES = 4
_DETOUR = 0.25  # how much of a result it will spend to avoid older losses too


@dataclass(frozen=True, slots=True)
class Computer:
    strength: Strength | Level
    seconds: float | None = None  # unless it is given, only strategic watches the clock
    model: AnyModel | None = None  # only strategic uses it, so the others keep their character
    use_solver: bool = True
    rng: Random = field(default_factory=Random)

    @property
    def level(self) -> Level:
        return level_of(self.strength)

    @property
    def _model(self) -> AnyModel | None:
        return self.model if self.level.is_timed else None

    def move(self, position: Position, regrets: Sequence[Square] = ()) -> Square:
        """Choose a landing square.

        `regrets` are the moves that it made here in rounds that it went on to
        lose, latest first. It avoids them where that gives up no proved result.
        """
        started, level = now(), self.level
        position = position.as_seen()
        moves = position.landings()
        self.rng.shuffle(moves)
        if wins := completions(position, position.turn).keys() & moves:
            return self.rng.choice(sorted(wins))
        if len(moves) == 1:
            return moves[0]
        overlooked = frozenset(slope for slope in _DIAGONALS if self._happens(level.overlooks))
        blocks = _blocks_seen(position, moves, overlooked)
        if self._happens(level.glances):
            if blocks and self._happens(level.blocks):
                return self.rng.choice(blocks)
            return good_looking(position, moves, overlooked, self.rng)

        moves.sort(key=lambda move: move not in blocks)  # of equally hopeless moves, still block
        regrets = regrets if level.avoids_old_losses else ()
        usual_seconds = THINKING_SECONDS if level.is_timed else math.inf
        seconds = usual_seconds if self.seconds is None else self.seconds
        recalls = has_book(position.format) and self._happens(level.recalls)
        if self.use_solver and (level.is_timed or recalls):
            deadline = started + self._proof_seconds(position, seconds)
            if proved := self._proved(position, moves, regrets, deadline):
                return proved
        return self._searched(position, moves, regrets, started + seconds, overlooked)

    def _happens(self, chance: float) -> bool:
        return chance > 0 and self.rng.random() < chance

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
        rated = workbench.searcher().rate(position, moves, self._model, Limits(depth=3, nodes=5000))
        nudges = self._nudges(moves, self.level.opening_noise)
        rated.sort(key=lambda estimate: -estimate.score - nudges[estimate.move])
        return [estimate.move for estimate in rated]

    def _searched(
        self,
        position: Position,
        moves: list[Square],
        regrets: Sequence[Square],
        deadline: float,
        overlooked: Slopes,
    ) -> Square:
        def best_of(candidates: list[Square], searches_left: int) -> Estimate:
            share = now() + (deadline - now()) / searches_left
            return self._best(position, candidates, share, overlooked)

        best = best_of(moves, 3 if regrets else 1)
        for avoided, spend, searches_left in ((regrets, _DETOUR, 2), (regrets[:1], 2, 1)):
            others = [move for move in moves if move not in avoided]
            if best.move in avoided and others:
                other = best_of(others, searches_left)
                if _is_acceptable(other, best, spend, position.ply):
                    return other.move
        return best.move

    def _best(
        self, position: Position, moves: list[Square], deadline: float, overlooked: Slopes
    ) -> Estimate:
        level, has_many_moves = self.level, not position.format.gravity.is_fixed
        depth = max(level.depth - has_many_moves, 1) if level.depth else UNLIMITED
        nodes = level.nodes or UNLIMITED
        limits = Limits(deadline, depth, nodes, level.threat_sequences, overlooked)
        noise = max(level.noise, level.opening_noise if position.ply < _OPENING_PLIES else 0)
        return workbench.searcher().best(position, self._nudges(moves, noise), self._model, limits)

    def _nudges(self, moves: list[Square], size: int) -> dict[Square, int]:
        return {move: round(self.rng.gauss(0, size)) for move in moves}


def _blocks_seen(position: Position, moves: list[Square], overlooked: Slopes) -> list[Square]:
    threats, directions = completions(position, position.turn.other), directions_ahead(position, 1)
    return [
        move
        for move in moves
        if move in threats
        and threats[move] - overlooked
        and any(position.is_supported(move, direction) for direction in directions)
    ]


def _is_acceptable(other: Estimate, best: Estimate, spend: float, ply: int) -> bool:
    """Whether `other` keeps what was proved of `best`, and costs at most `spend` of a result."""
    if best.is_win:
        return other.is_win
    if other.is_loss:
        return best.is_loss and (other.final_ply > ply + 2 or best.final_ply == ply + 2)
    return best.expectation - other.expectation <= spend
