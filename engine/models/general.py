"""What is known of a whole family of formats. It ships with the code, and no site stores one."""

from dataclasses import dataclass
from io import BytesIO
from typing import Self

import numpy as np
from numpy.typing import NDArray

_STEPS = 256  # in a weight of one. The network is no finer, and coarse numbers pack small


@dataclass(frozen=True, eq=False)
class GeneralModel:
    meanings: NDArray[np.int64]  # in order; see `engine.patterns.meanings`
    weights: NDArray[np.float16]  # a half row for each
    games: int = 0
    positions: int = 0

    def weights_for(self, meanings: NDArray[np.int64]) -> NDArray[np.float16]:
        """Zero for what it has never met, which leaves the more general weights to speak."""
        at = np.searchsorted(self.meanings, meanings).clip(max=len(self.meanings) - 1)
        weights: NDArray[np.float16] = self.weights[at]
        weights[self.meanings[at] != meanings] = 0
        return weights

    def to_bytes(self) -> bytes:
        file, steps = BytesIO(), np.rint(self.weights * _STEPS).astype(np.int16)
        learned_from = self.games, self.positions
        np.savez_compressed(file, meanings=self.meanings, steps=steps, learned_from=learned_from)
        return file.getvalue()

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        with np.load(BytesIO(data)) as file:
            weights = file["steps"].astype(np.float16) / _STEPS
            return cls(file["meanings"], weights, *file["learned_from"].tolist())
