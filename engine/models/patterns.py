"""A format's pattern network, of file version 3, or of version 2, which has no lanes."""

import zlib
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from engine.models.files import DamagedModel, open_file, seal_file
from engine.rules.formats import Format

FILE_VERSION = 3
READABLE_VERSIONS = (2, FILE_VERSION)


@dataclass(frozen=True, eq=False)
class PatternModel:
    """See `engine.patterns.network` for how the weights are used."""

    format: Format
    weights: NDArray[np.float16]  # the learned half rows of `engine.patterns.ties`
    games: int = 0
    positions: int = 0

    def to_bytes(self) -> bytes:
        header = {"games": self.games, "positions": self.positions, "shape": self.weights.shape}
        weights = zlib.compress(self.weights.astype("<f2").tobytes())
        return seal_file(FILE_VERSION, self.format, header, weights)

    @classmethod
    def from_bytes(cls, data: bytes, format: Format) -> Self:
        header, body = open_file(data, READABLE_VERSIONS, format)
        weights = np.frombuffer(zlib.decompress(body), "<f2").reshape(header["shape"])
        if not np.isfinite(weights).all():
            raise DamagedModel("It holds a weight that is not a number.")
        return cls(format, weights, header["games"], header["positions"])
