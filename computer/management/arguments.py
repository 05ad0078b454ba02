"""Argument types that several commands share."""

import math
from argparse import ArgumentTypeError
from contextlib import suppress

from engine.rules.errors import FormatError
from engine.rules.formats import Format


def positive_seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) < math.inf:
            return float(text)
    raise ArgumentTypeError(f"must be a number of seconds above zero, not {text!r}")


def a_format(text: str) -> Format:
    try:
        return Format.parse(text)
    except FormatError as error:
        raise ArgumentTypeError(str(error)) from None
