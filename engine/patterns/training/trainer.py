"""The training loop: play some games, learn from the latest ones, repeat."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import numpy as np

from engine.compiled.jit import new_record
from engine.models.patterns import PatternModel
from engine.patterns.searcher import GuidedSearcher
from engine.patterns.ties import NO_TIE, ties_of
from engine.patterns.training.descent import descend
from engine.patterns.training.gradients import gather_gradients
from engine.patterns.training.notebook import MAX_GAMES, MAX_MOVES, NOTEBOOK_LAYOUT
from engine.patterns.training.selfplay import self_play
from engine.patterns.workspace import BIAS_ROW, HALF, HEAD_ROWS, PATTERN_ROWS, POLICY_ROWS, WIDTH
from engine.rules.formats import Format
from engine.rules.position import Position
from engine.search.limits import Limits

_STARTS_FROM_A_ROUND = 6
_FIRST_ERROR = 0.05


@dataclass(frozen=True, slots=True)
class Method:
    nodes: int = 100  # searched for each move, at first
    nodes_doubled_after: float = 750_000  # positions
    opening: int = 5  # a game starts with up to so many random moves
    daring: float = 0.1  # the chance that a later move is an experiment
    trace: float = 0.7  # λ
    new_positions: int = 1024  # played in each step
    batches: int = 12  # learned from in each step
    batch: int = 256
    recent_share: float = 0.5  # of the games so far, which are the ones learned from
    rate: float = 0.003
    rate_halved_after: float = 500_000  # positions
    decay: float = 0.01
    # The policy's error counts for this share of the value's. Where White always wins and only the
    # length is in doubt, the value's errors are small, and a fixed weight would drown them.
    policy_share: float = 0.25
    smoothing: float = 0.005  # the model is a moving average of the weights, which is steadier


def blank_model(format: Format, rng: np.random.Generator) -> PatternModel:
    """Noise sets the units apart. Only the most general weights have any."""
    ties = ties_of(format)
    weights = np.zeros((ties.count, HALF))
    head = ties.heads[ties.heads[:, 0] != NO_TIE][:HEAD_ROWS, 0]
    for rows, size in (
        (ties.rows[2 * PATTERN_ROWS :, 0], 0.03),
        (head[:WIDTH], 0.05),
        (head[BIAS_ROW:POLICY_ROWS], 0.05),
    ):
        weights[rows] = rng.normal(0, size, (len(rows), HALF))
    return PatternModel(format, weights.astype(np.float16))


class PatternTrainer:
    def __init__(
        self,
        format: Format,
        start: PatternModel | None = None,
        seed: int | None = None,
        method: Method | None = None,
    ) -> None:
        self.format, self.method, self._rng = format, method or Method(), Random(seed)
        self._start = start or blank_model(format, np.random.default_rng(seed))
        self._searcher = GuidedSearcher()
        self._searcher.work["dice"] = self._rng.getrandbits(62)
        self._searcher.limit(Limits())
        self._book = book = new_record(NOTEBOOK_LAYOUT)
        ties = ties_of(format)
        book["row_halves"], book["head_rows"] = len(ties.rows), len(ties.heads)
        book["learned"], book["value_error"] = ties.count, _FIRST_ERROR
        book["row_ties"][: len(ties.rows)] = ties.rows
        book["head_ties"][: len(ties.heads)] = ties.heads
        book["weights"][: ties.count] = book["average"][: ties.count] = self._start.weights

    @property
    def games(self) -> int:
        return self._start.games + int(self._book["games"])

    @property
    def positions(self) -> int:
        return self._start.positions + int(self._book["samples"])

    @property
    def error(self) -> float:
        return float(self._book["value_error"])

    @property
    def model(self) -> PatternModel:
        weights = np.array(self._book["average"][: self._book["learned"]], np.float16)
        return PatternModel(self.format, weights, self.games, self.positions)

    def step(self, rounds: Sequence[Position] = ()) -> None:
        """Play some games, the first of them from positions of `rounds`, and learn.

        A round supplies positions only. Self-play decides what they are worth,
        so a round that was lost on purpose teaches nothing false.
        """
        method, book = self.method, self._book
        enough, most_games = book["samples"] + method.new_positions, book["games"] + method.batch
        for played in rounds:
            for ply in self._rng.sample(range(played.ply), min(played.ply, _STARTS_FROM_A_ROUND)):
                self._play(played.rewound(ply), opening=0)
        while book["samples"] < enough and book["games"] < most_games:
            self._play(Position(self.format), self._rng.randint(0, method.opening))
        self._learn()

    def _play(self, start: Position, opening: int) -> None:
        method, phase = self.method, self._searcher.load(start, self._start)
        self._searcher.forget()
        work, book = self._searcher.work, self._book
        nodes = round(method.nodes * self._growth(method.nodes_doubled_after))
        self_play(work, book, phase, opening, nodes, method.daring, method.trace)

    def _learn(self) -> None:
        method, work, book = self.method, self._searcher.work, self._book
        self._searcher.load(Position(self.format), self._start)
        rate = method.rate / self._growth(method.rate_halved_after)
        recent = self._recent_games()
        for _ in range(method.batches):
            gather_gradients(
                work, book, method.batch, recent, method.policy_share * self.error**0.5
            )
            descend(work, book, rate, method.decay, max(method.smoothing, 8 / (book["steps"] + 8)))

    def _growth(self, doubled_after: float) -> float:
        return math.sqrt(1 + 3 * self.positions / doubled_after)

    def _recent_games(self) -> int:
        book = self._book
        games = int(book["games"])
        recent = min(max(round(games * self.method.recent_share), 1), MAX_GAMES - 1)
        end = book["starts"][games % MAX_GAMES]
        while end - book["starts"][(games - recent) % MAX_GAMES] > MAX_MOVES:
            recent -= recent // 8 + 1
        return recent
