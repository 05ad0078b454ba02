"""A line model, of file version 1. It can be played, but no longer trained."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from engine.models.files import DamagedModel, open_file
from engine.rules.formats import Format

FILE_VERSION = 1
_ARRAYS = ("rows", "shared_rows", "head_bias", "head_weights", "head_terms")


@dataclass(frozen=True, eq=False)
class LineModel:
    """See `engine.lines.evaluation` for how the weights are used."""

    format: Format
    weights: dict[str, NDArray[np.float32]]  # by their field in the search's workspace
    games: int
    positions: int

    @classmethod
    def from_bytes(cls, data: bytes, format: Format) -> Self:
        header, body = open_file(data, [FILE_VERSION], format)
        offset = 0
        arrays = {}
        for name, (height, width) in zip(_ARRAYS, header["shapes"], strict=True):
            arrays[name] = np.frombuffer(body, "<f4", height * width, offset).reshape(height, width)
            offset += arrays[name].nbytes
        if not all(np.isfinite(array).all() for array in arrays.values()):
            raise DamagedModel("It holds a weight that is not a number.")
        del arrays["shared_rows"]  # `rows` includes them
        return cls(format, arrays, header["games"], header["positions"])
