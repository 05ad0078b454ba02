"""A program written against a release keeps working."""

import inspect
import json
import re
import subprocess
import sys
from enum import EnumType
from importlib import import_module

import pytest

from common.released import MOVED
from tests.harness.sites import ROOT

RELEASED = [
    json.loads(line)
    for path in sorted((ROOT / "tests" / "data").glob("released-*.jsonl"))
    for line in path.read_text().splitlines()
]


def assert_takes(function, parameters):
    """In `parameters`, a keyword-only one starts with "key ", and an optional one ends with =."""
    signature = inspect.signature(function)
    plain = [each for each in parameters if not each.startswith("*")]
    in_order = [each.rstrip("=") for each in plain if not each.startswith("key ")]
    assert list(signature.parameters)[: len(in_order)] == in_order
    for given in (plain, [each for each in plain if not each.endswith("=")]):
        keys = {each[4:].rstrip("="): None for each in given if each.startswith("key ")}
        signature.bind(*[None] * (len(given) - len(keys)), **keys)


@pytest.mark.parametrize("released", RELEASED, ids=lambda released: released["module"])
def test_a_released_name_imports_and_takes_the_same_arguments(released):
    module = import_module(released["module"])
    for name, parameters in released["names"].items():
        found = getattr(module, name)
        if isinstance(found, EnumType):  # its signature is Python's own, and changed in 3.12
            assert parameters[0] == "value"
            assert [found(member.value) for member in found] == [*found] != []
        elif parameters is not None:
            is_wrapped = not (inspect.isclass(found) or inspect.isfunction(found))
            inner = (getattr(found, "py_func", None) or found.run) if is_wrapped else found
            assert_takes(inner, parameters)


def test_an_old_path_works_as_a_programs_first_import():
    program = (
        "from engine.position import Position; from engine import formats; import engine.notation;"
        "from engine.rules import position; print(position.Position is Position)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], cwd=ROOT).strip() == b"True"


def test_nothing_in_the_project_uses_an_old_path():
    old = re.compile(rf"(?<![\w./])({'|'.join(map(re.escape, MOVED))})\b")
    sources = [path for path in ROOT.glob("[a-z]*/**/*.py") if "released" not in str(path)]
    sources = [path for path in sources if not path.match("node_modules/**")]
    assert len(sources) > 100
    for path in [*sources, *ROOT.glob("docs/*.md")]:
        text = path.read_text()
        imports = re.findall(r"^ *from (\S+) import (.+)", text, flags=re.MULTILINE)
        named = [f"{module}.{name}" for module, names in imports for name in names.split(", ")]
        assert not old.findall(" ".join([text, *named])), path
