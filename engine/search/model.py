"""A format's learned evaluation, and its stored form."""

import hashlib
import json
import struct
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from engine.rules.formats import Format

Floats = NDArray[np.float32]

FILE_VERSION = 1
_MAGIC = b"PLUMBNET"
_PREFIX = struct.Struct("<8s32sI")  # magic, SHA-256 of all that follows, header length
_ARRAYS = ("rows", "shared_rows", "head_bias", "head_weights", "head_terms")


class DamagedModel(ValueError):
    """Bytes that are not a whole model for the format."""


class ForeignModel(ValueError):
    """A whole model, in a file version that this release cannot read."""


@dataclass(frozen=True, eq=False)
class Model:
    """See `engine.search.evaluation` for how the weights are used."""

    format: Format
    rows: Floats  # one for each feature, its kind's shared row included
    shared_rows: Floats  # what features of one kind have in common, wherever they lie
    head_bias: Floats
    head_weights: Floats
    head_terms: Floats
    games: int = 0
    positions: int = 0

    def to_bytes(self) -> bytes:
        arrays = [getattr(self, name) for name in _ARRAYS]
        shapes = [array.shape for array in arrays]
        header = {"games": self.games, "positions": self.positions, "shapes": shapes}
        weights = b"".join(array.astype("<f4").tobytes() for array in arrays)
        return seal_file(FILE_VERSION, self.format, header, weights)

    @classmethod
    def from_bytes(cls, data: bytes, format: Format) -> Self:
        header, body = open_file(data, FILE_VERSION, format)
        offset = 0
        arrays = {}
        for name, (height, width) in zip(_ARRAYS, header["shapes"], strict=True):
            arrays[name] = np.frombuffer(body, "<f4", height * width, offset).reshape(height, width)
            offset += arrays[name].nbytes
        if not all(np.isfinite(array).all() for array in arrays.values()):
            raise DamagedModel("It holds a weight that is not a number.")
        return cls(format, games=header["games"], positions=header["positions"], **arrays)


def seal_file(version: int, format: Format, details: dict[str, Any], weights: bytes) -> bytes:
    header = json.dumps({"version": version, "format": str(format), **details}).encode()
    body = header + weights
    return _PREFIX.pack(_MAGIC, hashlib.sha256(body).digest(), len(header)) + body


def open_file(data: bytes, version: int, format: Format) -> tuple[dict[str, Any], bytes]:
    """The header and the weights of a model file, if it has this version and format."""
    body = data[_PREFIX.size :]
    if not body or not data.startswith(_MAGIC):
        raise DamagedModel("It is not a model file.")
    _, checksum, offset = _PREFIX.unpack_from(data)
    if hashlib.sha256(body).digest() != checksum:
        raise DamagedModel("Its checksum is wrong.")
    try:
        header = json.loads(body[:offset])
        # The prefix and the version are all that every file version has in common.
        owner = Format.parse(header["format"]) if header["version"] == version else None
    except (ValueError, KeyError) as error:
        raise DamagedModel("Its header cannot be read.") from error
    if header["version"] != version:
        raise ForeignModel(f"It has file version {header['version']}, not {version}.")
    if owner != format:
        raise DamagedModel(f"It belongs to {owner}, not {format}.")
    return header, body[offset:]
