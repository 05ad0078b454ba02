"""A format's pattern network, and its stored form."""

import zlib
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

from engine.patterns.ties import ties_of
from engine.patterns.workspace import HALF, ONE, WIDTH
from engine.rules.formats import Format
from engine.search.model import DamagedModel, Floats, open_file, seal_file

FILE_VERSION = 2


@dataclass(frozen=True, eq=False)
class PatternModel:
    """See `engine.patterns.network` for how the weights are used."""

    format: Format
    weights: NDArray[np.float16]  # the learned half rows of `engine.patterns.ties`
    games: int = 0
    positions: int = 0

    @cached_property
    def rows(self) -> NDArray[np.int16]:
        halves = self.weights[ties_of(self.format).rows].sum(axis=1, dtype=np.float32)
        return np.rint(halves * ONE).astype(np.int16).reshape(-1, WIDTH)

    @cached_property
    def heads(self) -> Floats:
        return np.asarray(self.weights[ties_of(self.format).heads].sum(axis=1, dtype=np.float32))

    def to_bytes(self) -> bytes:
        header = {"games": self.games, "positions": self.positions}
        weights = zlib.compress(self.weights.astype("<f2").tobytes())
        return seal_file(FILE_VERSION, self.format, header, weights)

    @classmethod
    def from_bytes(cls, data: bytes, format: Format) -> Self:
        header, body = open_file(data, FILE_VERSION, format)
        weights = np.frombuffer(zlib.decompress(body), "<f2").reshape(-1, HALF)
        if len(weights) != ties_of(format).count or not np.isfinite(weights).all():
            raise DamagedModel("Its weights do not fit the format.")
        return cls(format, weights, header["games"], header["positions"])
