"""`pbrain-plumbline`, which is the name that managers look for. It needs no site."""

import sys
from collections.abc import Callable

from engine.gomocup.brain import Brain
from engine.models import AnyModel
from engine.rules.formats import Format
from engine.starting_models.shelf import starting_model

_PLAIN = str.maketrans("“”‘’×", "\"\"''x")  # managers show only ASCII


def main(model_for: Callable[[Format], AnyModel | None] = starting_model) -> None:
    with open(sys.stdin.fileno(), encoding="utf-8-sig", errors="replace", closefd=False) as lines:
        for answer in Brain(model_for).answers(lines):
            print(answer.translate(_PLAIN).encode("ascii", "replace").decode(), flush=True)
