"""The envelope that every model file has: a checksum, and a header with its version."""

import hashlib
import json
import struct
from collections.abc import Container
from typing import Any

from engine.rules.formats import Format

_MAGIC = b"PLUMBNET"
_PREFIX = struct.Struct("<8s32sI")  # magic, SHA-256 of all that follows, header length


class DamagedModel(ValueError):
    """Bytes that are not a whole model for the format."""


class ForeignModel(ValueError):
    """A whole model, in a file version that this release cannot read."""


def seal_file(version: int, format: Format, details: dict[str, Any], weights: bytes) -> bytes:
    header = json.dumps({"version": version, "format": str(format), **details}).encode()
    body = header + weights
    return _PREFIX.pack(_MAGIC, hashlib.sha256(body).digest(), len(header)) + body


def open_file(
    data: bytes, versions: Container[int], format: Format
) -> tuple[dict[str, Any], bytes]:
    """The header and the weights of a model file, if it has this format and such a version."""
    body = data[_PREFIX.size :]
    if not body or not data.startswith(_MAGIC):
        raise DamagedModel("It is not a model file.")
    _, checksum, offset = _PREFIX.unpack_from(data)
    if hashlib.sha256(body).digest() != checksum:
        raise DamagedModel("Its checksum is wrong.")
    try:
        header = json.loads(body[:offset])
        # The prefix and the version are all that every file version has in common.
        owner = Format.parse(header["format"]) if header["version"] in versions else None
    except (ValueError, KeyError) as error:
        raise DamagedModel("Its header cannot be read.") from error
    if header["version"] not in versions:
        raise ForeignModel(f"It has file version {header['version']}.")
    if owner != format:
        raise DamagedModel(f"It belongs to {owner}, not {format}.")
    return header, body[offset:]
