"""The guided search's Python face."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict

import numpy as np

from engine.compiled.jit import new_record
from engine.models.patterns import PatternModel
from engine.patterns.layout import Layout, layout_of
from engine.patterns.network import refresh
from engine.patterns.root import NO_GAP, deepen, list_root, score_all, set_up
from engine.patterns.ties import network_of
from engine.patterns.tuning import Tuning
from engine.patterns.workspace import (
    CELL,
    GAP,
    HALF,
    HEAD_ROWS,
    LANE_ROWS,
    MAX_CELLS,
    NUDGE,
    SCORE,
    TABLE_SIZE,
    WORKSPACE,
)
from engine.rules.position import Position
from engine.rules.squares import Square
from engine.search.constants import PROVED
from engine.search.limits import UNLIMITED, Estimate, Limits
from engine.search.phases import phase_of

_DOUBT_FOR_A_FULL_NUDGE = 0.4
_PLIES_WITHOUT_PATTERNS = 2  # the policy has next to nothing to go on, and may favour an edge


class GuidedSearcher:
    """One thread's workspace. It keeps what it has found for as long as the model is the same."""

    layout: Layout

    def __init__(self, tuning: Tuning | None = None) -> None:
        self.work = work = new_record(WORKSPACE)
        keys = np.random.default_rng(0)
        for name in ("keys", "phase_keys"):
            work[name][:] = keys.integers(1 << 63, size=work[name].shape)
        work["logarithms"][:] = np.log1p(np.arange(MAX_CELLS))
        self.tune(tuning or Tuning())
        self._model: PatternModel | None = None

    def tune(self, tuning: Tuning) -> None:
        for name, value in asdict(tuning).items():
            self.work[name] = value

    def forget(self) -> None:
        # A salt's low bits are zero, so positions share slots in the same way whatever it is.
        self.work["salt"] += TABLE_SIZE
        self.work["history"][:] = self.work["killers"][:] = 0

    def limit(self, limits: Limits) -> None:
        work = self.work
        work["deadline"], work["stopped"] = limits.deadline, 0
        work["node_limit"], work["next_check"] = work["nodes"] + limits.nodes, 0

    def load(self, position: Position, model: PatternModel) -> int:
        """Set up an unfinished position, and give its phase."""
        work = self.work
        if model is not self._model:
            self.layout, self._model = layout_of(model.format), model
            self.layout.install(work)
            rows, heads = network_of(model)
            work["rows"][: len(rows)], work["heads"][: len(heads)] = rows, heads
            if not heads.reshape(-1, HEAD_ROWS, HALF)[:, LANE_ROWS:].any():
                work["lane_count"] = 0  # a model that ignores lanes is a tenth quicker without them
            refresh(work)
            self.forget()
        set_up(work, self.layout.cells_of(position))
        return phase_of(position)

    def best(
        self, position: Position, nudges: Mapping[Square, int], model: PatternModel, limits: Limits
    ) -> Estimate:
        """The best of the moves in `nudges`, none of which may win at once."""
        phase = self._first_pass(position, nudges, model, limits)
        if position.ply < _PLIES_WITHOUT_PATTERNS:
            _give_second_place(self.work["root"][: len(nudges)])
        deepen(self.work, phase, len(nudges), limits.depth)
        return self._estimates(self.work["root"][:1])[0]

    def rate(
        self, position: Position, squares: Sequence[Square], model: PatternModel, limits: Limits
    ) -> list[Estimate]:
        """A score for each move, from the deepest pass that finished. None may win at once."""
        phase = self._first_pass(position, dict.fromkeys(squares, 0), model, limits)
        deeper = self.work["root"][: len(squares)]
        moves = deeper.copy()
        for depth in range(2, min(limits.depth, position.format.area - position.ply) + 1):
            done = score_all(self.work, phase, len(moves), depth)
            keep = (done == len(moves)) | (abs(deeper[:, SCORE]) >= PROVED)
            moves[keep] = deeper[keep]
            if done < len(moves):
                break
        return self._estimates(moves[np.argsort(-moves[:, SCORE], kind="stable")])

    def _first_pass(
        self, position: Position, nudges: Mapping[Square, int], model: PatternModel, limits: Limits
    ) -> int:
        """List the moves in the policy's order, each with a score from a glance."""
        if limits.nodes < UNLIMITED:
            self.forget()  # so that such a search can be repeated exactly
        self.limit(Limits())
        phase, root = self.load(position, model), self.work["root"]
        listed, cells = list_root(self.work, phase), self.layout.cells
        gaps = dict(root[:listed, [CELL, GAP]].tolist())
        # Where estimates are sure, small differences matter, and a nudge must be smaller too.
        share = min(max(self.work["doubt"], 0) / _DOUBT_FOR_A_FULL_NUDGE, 1)
        moves = [
            (cells[square], 0, round(nudge * share), gaps.get(cells[square], NO_GAP))
            for square, nudge in nudges.items()
        ]
        root[: len(moves)] = sorted(moves, key=lambda move: move[GAP])
        root[: len(moves), GAP] -= root[0, GAP]
        score_all(self.work, phase, len(moves), 1)
        self.limit(limits)
        return phase

    def _estimates(self, moves: np.ndarray) -> list[Estimate]:
        return [Estimate(self.layout.squares[move[CELL]], move[SCORE]) for move in moves.tolist()]


def _give_second_place(moves: np.ndarray) -> None:
    """To the move that looks best, so that it is searched whatever the policy thinks of it."""
    rank = np.argmax(moves[:, SCORE] + moves[:, NUDGE])
    if rank:
        moves[rank, GAP] = 0
        moves[1 : rank + 1] = np.roll(moves[1 : rank + 1], 1, axis=0)
