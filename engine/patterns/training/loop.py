"""The training loop: play some games, learn from the latest ones, repeat.

It trains one set of weights on any number of boards, each of which says how its network is made
from them.
"""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import cycle
from random import Random

import numpy as np
from numpy.typing import NDArray

from engine.compiled.jit import new_record
from engine.patterns.layout import Layout
from engine.patterns.root import set_up
from engine.patterns.search import SLOWNESS_COST
from engine.patterns.searcher import GuidedSearcher
from engine.patterns.ties import NO_TIE, Ties
from engine.patterns.training.descent import assemble, collect, descend
from engine.patterns.training.gradients import gather_gradients
from engine.patterns.training.method import Method
from engine.patterns.training.notebook import MAX_GAMES, MAX_MOVES, NOTEBOOK_LAYOUT
from engine.patterns.training.selfplay import assign_targets, self_play
from engine.patterns.workspace import BIAS_ROW, HALF, HEAD_ROWS, PATTERN_ROWS, POLICY_ROWS, WIDTH
from engine.rules.formats import Format
from engine.rules.position import Position
from engine.rules.squares import Square
from engine.search.limits import Limits
from engine.search.phases import phase_of

Weights = NDArray[np.float16]
# Given where a game's pieces landed, it says how the mover stood before each, from -1 to 1.
Tutor = Callable[[Format, Sequence[Square]], NDArray[np.float64]]

_STARTS_FROM_A_ROUND = 6
_USUAL_ERROR, _LEAST_ERROR = 0.05, 0.01
_ERROR_MEMORY = 0.05  # the share of a batch in the running mean


@dataclass
class Board:
    layout: Layout
    ties: Ties
    games: list[int] = field(default_factory=list)  # their numbers in the notebook
    error: float = _USUAL_ERROR  # of the value, squared


def noise(ties: Sequence[Ties], rng: np.random.Generator) -> Weights:
    """Weights to start from. Noise sets the units apart, and only the most general have any."""
    weights = np.zeros((ties[0].count, HALF))
    for each in ties:
        head = each.heads[each.heads[:, 0] != NO_TIE][:HEAD_ROWS, 0]
        for rows, size in (
            (each.rows[2 * PATTERN_ROWS :, 0], 0.03),
            (head[:WIDTH], 0.05),
            (head[BIAS_ROW:POLICY_ROWS], 0.05),
        ):
            weights[rows] = rng.normal(0, size, (len(rows), HALF))
    return weights.astype(np.float16)


class Trainer:
    def __init__(
        self,
        boards: Sequence[Board],
        weights: Weights,
        *,
        games: int,
        positions: int,
        seed: int | None,
        method: Method | None,
        tutor: Tutor | None = None,
    ) -> None:
        """`games` and `positions` are what the weights have learned from so far."""
        self.method, self._rng = method or Method(), Random(seed)
        self._boards, self._turns, self._tutor = boards, cycle(boards), tutor
        self._earlier_games, self._earlier_positions = games, positions
        self._searcher = GuidedSearcher()
        self._searcher.limit(Limits())
        self._work, self._book = self._searcher.work, new_record(NOTEBOOK_LAYOUT)
        self._work["dice"], self._book["learned"] = self._rng.getrandbits(62), len(weights)
        self._book["weights"][: len(weights)] = self._book["average"][: len(weights)] = weights
        self._installed: Board | None = None

    @property
    def games(self) -> int:
        return self._earlier_games + int(self._book["games"])

    @property
    def positions(self) -> int:
        return self._earlier_positions + int(self._book["samples"])

    @property
    def error(self) -> float:
        return sum(board.error for board in self._boards) / len(self._boards)

    @property
    def weights(self) -> Weights:
        return np.array(self._book["average"][: self._book["learned"]], np.float16)

    def step(self, rounds: Sequence[Position] = ()) -> None:
        """Play some games on the next board, the first from positions of `rounds`, and learn.

        A round supplies positions only. Self-play decides what they are worth,
        so a round that was lost on purpose teaches nothing false.
        """
        method, book, board = self.method, self._book, next(self._turns)
        enough, most_games = book["samples"] + method.new_positions, book["games"] + method.batch
        self._use(board)
        for played in rounds:
            for ply in self._rng.sample(range(played.ply), min(played.ply, _STARTS_FROM_A_ROUND)):
                self._play(board, played.rewound(ply), opening=0)
        while book["samples"] < enough and book["games"] < most_games:
            self._play(board, Position(board.layout.format), self._rng.randint(0, method.opening))
        oldest = self._oldest_game()
        played_on = [each for each in self._boards if each.games and each.games[-1] >= oldest]
        for _ in range(method.batches):
            self._learn(self._rng.choice(played_on), oldest)

    def _use(self, board: Board) -> None:
        """Make the workspace that board, empty and with the latest weights."""
        if board is not self._installed:
            board.layout.install(self._work)
            self._installed = board
        set_up(self._work, np.empty(0, np.int64))
        assemble(self._work, self._book, board.ties.rows, board.ties.heads)

    def _play(self, board: Board, start: Position, opening: int) -> None:
        method, work, book = self.method, self._work, self._book
        set_up(work, board.layout.cells_of(start))
        self._searcher.forget()
        board.games.append(int(book["games"]))
        nodes = method.nodes_after(self.positions)
        self_play(work, book, phase_of(start), opening, nodes, method.daring)
        heed = method.heed_after(self.positions) if self._tutor else 0
        assign_targets(book, start.ply, method.trace, self._opinions(board.layout), heed)

    def _opinions(self, layout: Layout) -> NDArray[np.float64]:
        """The tutor's, of the latest game, on the scale that prefers a quick win."""
        if not self._tutor:
            return np.empty(0)
        start, end = self._book["starts"].take(self._book["games"] - np.array([1, 0]), mode="wrap")
        cells = self._book["played"].take(np.arange(start, end - 1), mode="wrap")
        opinions = self._tutor(layout.format, [layout.squares[cell] for cell in cells.tolist()])
        opinions *= 1 - SLOWNESS_COST * np.arange(len(cells)) / layout.format.area
        return opinions

    def _learn(self, board: Board, oldest: int) -> None:
        method, book, played = self.method, self._book, board.games
        first = max(int(len(played) * (1 - method.recent_share)), bisect_left(played, oldest))
        games = np.array(
            [played[self._rng.randrange(first, len(played))] for _ in range(method.batch)]
        )
        spread = max(board.error, _LEAST_ERROR) ** 0.5
        self._use(board)
        error = gather_gradients(
            self._work, book, games, method.batch, method.policy_share * spread
        )
        board.error += (error - board.error) * _ERROR_MEMORY
        # A board whose results are hard to foretell would otherwise drown the rest.
        collect(book, board.ties.rows, board.ties.heads, _USUAL_ERROR**0.5 / spread)
        rate = method.rate_after(self.positions, int(book["samples"]))
        descend(book, rate, method.decay, max(method.smoothing, 8 / (book["steps"] + 8)))

    def _oldest_game(self) -> int:
        """Of those that the notebook has not written over."""
        games, starts = int(self._book["games"]), self._book["starts"]
        kept = range(max(games - MAX_GAMES + 1, 0), games)
        earliest_move = starts[games % MAX_GAMES] - MAX_MOVES
        return kept[bisect_left(kept, earliest_move, key=lambda game: starts[game % MAX_GAMES])]
