"""A fresh install against a fresh install of another checkout, through `engine move`.

Each opening is played from both sides. The two rounds are scored as games, and as one match.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random

from engine.learning.duel import openings
from engine.opponent.sparring import MatchTally, Player, Tally, play_out, reshuffled
from engine.rules.formats import Format
from engine.rules.position import Position
from engine.rules.squares import Square

FORMATS = (
    "15x15-5-off 8x7-4-up 9x7-5-down 8x7-4-left 8x8-4-right "
    "8x8-6-clockwise 9x9-6-anticlockwise 8x8-6-random"
)
_HERE = Path(__file__).parent.parent


@contextmanager
def strategic(checkout: Path, seconds: float) -> Iterator[Player]:
    command = ["manage.py", "engine", "move", "--strength", "strategic", "--seconds", str(seconds)]
    with (
        tempfile.TemporaryDirectory() as data,
        subprocess.Popen(
            [sys.executable, *command],
            cwd=checkout,
            env=os.environ | {"PLUMBLINE_DATA_DIR": data},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        ) as engine,
    ):

        def move(position: Position) -> Square:
            assert engine.stdout
            asked = {"moves": position.landed, "directions": position.revealed}
            print(
                json.dumps({"format": str(position.format), **asked}), file=engine.stdin, flush=True
            )
            return Square(json.loads(engine.stdout.readline())["move"])

        yield move


def compare(options: argparse.Namespace, name: str) -> None:
    rng, games, matches = Random(1), Tally(), MatchTally()
    with (
        strategic(_HERE, options.seconds) as ours,
        strategic(options.checkout, options.seconds) as theirs,
    ):
        for opening in islice(openings(Format.parse(name), rng), options.games // 2):
            ends = play_out(opening, ours, theirs), play_out(reshuffled(opening, rng), theirs, ours)
            games.add_rounds(*ends)
            matches.add_rounds(*ends)
    print(f"{name}: games {games}; matches {matches}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("formats", nargs="*", default=FORMATS.split())
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=0.02, help="for each move")
    options = parser.parse_intermixed_args()
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(partial(compare, options), options.formats))


if __name__ == "__main__":
    main()
