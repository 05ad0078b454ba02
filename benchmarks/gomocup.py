"""Gomoku against any engine that speaks the Gomocup protocol, at equal time on one thread each."""

import argparse
import subprocess
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random

from engine.opponent.computer import Computer
from engine.opponent.sparring import Player, Tally, play_pair
from engine.opponent.strengths import Strength
from engine.rules.formats import Format
from engine.rules.position import Position
from engine.rules.squares import COORDINATES, Square, square_at
from engine.starting_models.shelf import starting_model

GOMOKU = Format.parse("15x15-5-off")
_BREATH = 0.05  # Rapfi drops a command that comes just after its own move
_CHATTER = ("MESSAGE", "DEBUG")


class Peer:
    """It is started afresh for each pair of games, and keeps what it likes between moves."""

    def __init__(self, program: Path, milliseconds: int) -> None:
        self.process = subprocess.Popen(
            [program], cwd=program.parent, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        self._known: tuple[Square, ...] = ()
        if self._ask(f"START {GOMOKU.width}") != "OK":
            raise SystemExit(f"{program} refused the board.")
        self._settings = [
            f"INFO timeout_turn {milliseconds}",
            "INFO timeout_match 0",
            "INFO rule 0",
        ]

    def __call__(self, position: Position) -> Square:
        points = ["{},{}".format(*COORDINATES[square]) for square in position.landed]
        if position.landed[:-1] == self._known:
            lines = [f"TURN {points[-1]}"]
        else:
            stones = [f"{point},{(position.ply - ply) % 2 + 1}" for ply, point in enumerate(points)]
            lines = [*self._settings, "BOARD", *stones, "DONE"]
        move = square_at(*map(int, self._ask(*lines).split(",")))
        self._known = (*position.landed, move)
        return move

    def close(self) -> None:
        self.process.communicate("END\n")

    def _ask(self, *lines: str) -> str:
        assert self.process.stdout
        print(*lines, sep="\n", file=self.process.stdin, flush=True)
        return next(line.strip() for line in self.process.stdout if not line.startswith(_CHATTER))


@dataclass
class Timed:
    player: Player
    seconds: float = 0
    moves: int = 0
    _last_move: float = 0

    def __call__(self, position: Position) -> Square:
        time.sleep(max(self._last_move + _BREATH - time.perf_counter(), 0))
        start = time.perf_counter()
        move = self.player(position)
        self._last_move = time.perf_counter()
        self.seconds, self.moves = self.seconds + self._last_move - start, self.moves + 1
        return move


def opening_near_an_edge(rng: Random) -> Position:
    """Two to five pieces close together. In the middle, White's lead would decide most games."""
    last = GOMOKU.width - 1
    inward, along = rng.randint(0, 2), rng.randint(2, last - 2)
    patch = [
        (x, y) for x in range(max(inward - 2, 0), inward + 3) for y in range(along - 2, along + 3)
    ]
    is_turned, is_flipped = rng.random() < 0.5, rng.random() < 0.5
    points = [(last - x if is_flipped else x, y) for x, y in rng.sample(patch, rng.randint(2, 5))]
    return Position.after(GOMOKU, [square_at(*(p[::-1] if is_turned else p)) for p in points])


def one_pair(options: argparse.Namespace, number: int) -> tuple[list[float], list[float]]:
    """Our points in each game, and the seconds and moves of each engine."""
    rng, tally = Random(f"{options.seed}-{number}"), Tally()
    model = None if options.untrained else starting_model(GOMOKU)
    peer = Peer(options.program.resolve(), round(options.seconds * 1000) + options.reserve)
    ours, theirs = Timed(Computer(Strength.STRATEGIC, options.seconds, model).move), Timed(peer)
    play_pair(opening_near_an_edge(rng), ours, theirs, tally)
    peer.close()
    return tally.points, [ours.seconds, ours.moves, theirs.seconds, theirs.moves]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="it is run in its own folder")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seconds", type=float, default=0.1, help="for each move")
    parser.add_argument(
        "--reserve",
        type=int,
        default=0,
        help="extra milliseconds, for a peer that leaves so many unused",
    )
    parser.add_argument("--untrained", action="store_true", help="the control: no starting model")
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--seed", default="1")
    options = parser.parse_args()
    with ProcessPoolExecutor(options.workers) as pool:
        pairs = list(pool.map(partial(one_pair, options), range(options.games // 2)))
    tally = Tally([point for points, _ in pairs for point in points])
    ours, our_moves, theirs, their_moves = map(sum, zip(*(used for _, used in pairs), strict=True))
    print(f"Against {options.program.name}: {tally}")
    print(f"A move took us {ours / our_moves:.3f} s, and it {theirs / their_moves:.3f} s.")


if __name__ == "__main__":
    main()
