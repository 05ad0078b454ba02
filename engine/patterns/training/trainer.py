"""Training one format's model, and a general model on many boards at once."""

from collections.abc import Sequence

import numpy as np

from engine.models.general import GeneralModel
from engine.models.patterns import PatternModel
from engine.patterns.layout import layout_of
from engine.patterns.meanings import NO_MEANING, meanings_of
from engine.patterns.ties import Ties, ties_of, whole_weights
from engine.patterns.training.loop import Board, Trainer, Tutor, noise
from engine.patterns.training.method import Method
from engine.rules.formats import Format


def blank_model(format: Format, rng: np.random.Generator) -> PatternModel:
    return PatternModel(format, noise([ties_of(format)], rng))


class PatternTrainer(Trainer):
    def __init__(
        self,
        format: Format,
        start: PatternModel | None = None,
        seed: int | None = None,
        method: Method | None = None,
    ) -> None:
        self.format, start = format, start or blank_model(format, np.random.default_rng(seed))
        super().__init__(
            [Board(layout_of(format), ties_of(format))],
            whole_weights(start),
            games=start.games,
            positions=start.positions,
            seed=seed,
            method=method,
        )

    @property
    def model(self) -> PatternModel:
        return PatternModel(self.format, self.weights, self.games, self.positions)


class GeneralTrainer(Trainer):
    """Weights that mean the same on two of the formats are learned as one."""

    def __init__(
        self,
        formats: Sequence[Format],
        start: GeneralModel | None = None,
        seed: int | None = None,
        method: Method | None = None,
        tutor: Tutor | None = None,
    ) -> None:
        own = [(layout_of(each), ties_of(each), meanings_of(each)) for each in formats]
        self._meanings = np.unique(np.concatenate([[NO_MEANING], *(each[-1] for each in own)]))
        boards = []
        for layout, ties, meanings in own:
            shared = np.searchsorted(self._meanings, meanings)
            boards.append(
                Board(layout, Ties(shared[ties.rows], shared[ties.heads], len(self._meanings)))
            )
        if start:
            weights = start.weights_for(self._meanings)
        else:
            weights = noise([board.ties for board in boards], np.random.default_rng(seed))
        games, positions = (start.games, start.positions) if start else (0, 0)
        super().__init__(
            boards, weights, games=games, positions=positions, seed=seed, method=method, tutor=tutor
        )

    @property
    def model(self) -> GeneralModel:
        return GeneralModel(self._meanings, self.weights, self.games, self.positions)
