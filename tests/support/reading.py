"""Reading pasted text in tests."""

import pytest

from engine.rules.errors import Doubt
from engine.rules.formats import Format
from engine.rules.records.context import Context
from engine.rules.records.reading import read_games


def read_all(text, format="7x6-4-down", **answers):
    return read_games(text, Context(Format.parse(str(format)), answers))


def read_one(text, format="7x6-4-down", **answers):
    [game] = read_all(text, format, **answers)
    return game


def read_tree(text, format):
    return read_one(text, format).tree


def doubt_about(text, format="7x6-4-down", **answers):
    with pytest.raises(Doubt) as raised:
        read_all(text, format, **answers)
    return raised.value


def sides(landed):
    return " ".join(sorted(landed[::2])), " ".join(sorted(landed[1::2]))


def assert_is_the_case(landed, case):
    """A case of `pastes.jsonl` gives the moves in order, or each side's squares."""
    assert not case.get("refuse"), case["text"]
    if "landed" in case:
        assert list(landed) == case["landed"], case["text"]
    else:
        assert sides(landed) == (" ".join(case["white"]), " ".join(case["black"])), case["text"]
