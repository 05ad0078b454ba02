"""The line search's Python face: it loads a position and deepens until told to stop."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

import numpy as np
from numpy.typing import NDArray

from engine.compiled.jit import new_record
from engine.lines import proof
from engine.lines.layout import layout_of
from engine.lines.root import (
    CELL,
    NUDGE,
    SCORE,
    find_best,
    score_all,
    score_by_heat,
    set_up,
    value_along,
)
from engine.lines.workspace import WORKSPACE
from engine.models.lines import LineModel
from engine.rules.formats import FOUR_IN_A_ROW, MAX_SIDE, Format
from engine.rules.gravity import Gravity
from engine.rules.position import Position, Side
from engine.rules.squares import Square
from engine.search.constants import BLACK, PROVED, WHITE
from engine.search.limits import UNLIMITED, Estimate, Limits, Slopes
from engine.search.phases import phase_of
from engine.solver.scores import OutOfTime, Probe

_BREADTH = 12
_DEPTHS_PAST_A_WIN = 2  # a little deeper often finds a quicker one


class LineSearcher:
    """One thread's workspace."""

    def __init__(self) -> None:
        self.work = work = new_record(WORKSPACE)
        keys = np.random.default_rng(0)
        for name in ("keys", "phase_keys"):
            work[name][:] = keys.integers(1 << 63, size=work[name].shape)
        work["shortcuts"] = proof.ALL_SHORTCUTS
        self.layout = layout_of(FOUR_IN_A_ROW)
        self.layout.install(work)
        self._model: LineModel | None = None
        self._salts = Random(0)
        self._proof_salts = {side: self._salts.getrandbits(63) for side in Side}

    @property
    def nodes(self) -> int:
        return int(self.work["nodes"])

    def load(self, position: Position, model: LineModel | None, limits: Limits) -> int:
        """Set up a fresh search of an unfinished position, and give its phase."""
        work, format = self.work, position.format
        if (format, limits.overlooked) != (self.layout.format, self.layout.overlooked):
            self.layout = layout_of(format, limits.overlooked)
            self.layout.install(work)
            self.forget_proofs()
        if model and model is not self._model:
            for name, weights in model.weights.items():
                work[name][: len(weights)] = weights
            self._model = model
        work["has_model"] = model is not None
        set_up(work, np.array([self.layout.cells[square] for square in position.landed], np.int64))
        work["history"][:] = 0
        work["salt"] = self._salts.getrandbits(63)
        work["breadth"] = MAX_SIDE if format.gravity.is_fixed else _BREADTH
        work["forcing_depth"] = limits.threat_sequences * (1 if format.gravity.is_fixed else 2)
        self._limit(limits)
        return phase_of(position)

    def forget_proofs(self) -> None:
        self._proof_salts = {side: self._salts.getrandbits(63) for side in Side}

    def best(
        self,
        position: Position,
        nudges: Mapping[Square, int],
        model: LineModel | None,
        limits: Limits,
    ) -> Estimate:
        """The best of the moves in `nudges`, none of which may win at once."""
        phase, moves = self._first_pass(position, list(nudges), model, limits)
        moves[:, NUDGE] = [nudges[self.layout.squares[cell]] for cell in moves[:, CELL]]
        depth, last = 0, min(limits.depth, position.format.area - position.ply)
        while depth < last and not self.work["stopped"]:
            depth += 1
            find_best(self.work, phase, depth, moves)
            if moves[0, SCORE] >= PROVED:
                last = min(last, depth + _DEPTHS_PAST_A_WIN)
            elif depth > 1 and (moves[1:, SCORE] <= -PROVED).all():
                break
        return self._estimates(moves[:1])[0]

    def rate(
        self, position: Position, squares: Sequence[Square], model: LineModel | None, limits: Limits
    ) -> list[Estimate]:
        """A score for each move, from the deepest pass that finished. None may win at once."""
        phase, moves = self._first_pass(position, squares, model, limits)
        for depth in range(2, min(limits.depth, position.format.area - position.ply) + 1):
            deeper = moves.copy()
            done = score_all(self.work, phase, depth, deeper)
            keep = (done == len(moves)) | (abs(deeper[:, SCORE]) >= PROVED)
            moves[keep] = deeper[keep]
            if done < len(moves):
                break
        return self._estimates(moves)

    def first_impressions(
        self, position: Position, squares: Sequence[Square], overlooked: Slopes = frozenset()
    ) -> list[float]:
        """How busy each square looks beside the busiest, from 0 to 1, with no look ahead."""
        self.load(position, None, Limits(overlooked=overlooked))
        score_by_heat(self.work, moves := self._rows(squares))
        heats = [heat**0.25 for heat in moves[:, SCORE].tolist()]
        hottest = max(*heats, 1)
        return [heat / hottest for heat in heats]

    def opinions(self, format: Format, landed: Sequence[Square]) -> NDArray[np.float64]:
        """How the mover stood before each move of a game, from -1 to 1, with no look ahead."""
        self.load(Position(format), None, Limits())
        cells = np.array([self.layout.cells[square] for square in landed], np.int64)
        value_along(self.work, cells, values := np.empty(len(cells)))
        return np.tanh(values)

    def probe(self, position: Position, deadline: float, lucky: Side = Side.WHITE) -> Probe:
        """Exact bounds, good until the next call on this searcher."""
        work, phase = self.work, self.load(position, None, Limits(deadline))
        if position.format.gravity is not Gravity.RANDOM:
            lucky = Side.WHITE
        work["salt"] = self._proof_salts[lucky]
        work["lucky_side"] = WHITE if lucky is Side.WHITE else BLACK

        def ask(goal: int) -> int:
            found = proof.bound(work, phase, goal)
            if work["stopped"]:
                raise OutOfTime
            return found

        return ask

    def _limit(self, limits: Limits) -> None:
        work = self.work
        work["deadline"], work["node_limit"] = limits.deadline, self.nodes + limits.nodes
        work["stopped"] = 0

    def _first_pass(
        self, position: Position, squares: Sequence[Square], model: LineModel | None, limits: Limits
    ) -> tuple[int, NDArray[np.int64]]:
        """Sort the moves by a glance at each. It ignores the limits, so there is always a move."""
        phase = self.load(position, model, replace(limits, deadline=math.inf, nodes=UNLIMITED))
        moves = self._rows(squares)
        score_all(self.work, phase, 1, moves)
        self._limit(limits)
        return phase, moves[np.argsort(-moves[:, SCORE], kind="stable")]

    def _rows(self, squares: Sequence[Square]) -> NDArray[np.int64]:
        moves = np.zeros((len(squares), 3), np.int64)
        moves[:, CELL] = [self.layout.cells[square] for square in squares]
        return moves

    def _estimates(self, moves: NDArray[np.int64]) -> list[Estimate]:
        return [Estimate(self.layout.squares[cell], score) for cell, score, _ in moves.tolist()]
