"""Matches with paired openings.

`ladder` plays each strength against the one below. `peers` plays untrained strategic against
MCTS. `balance` plays it against itself.
"""

import argparse
from collections.abc import Callable
from itertools import pairwise
from random import Random

import pyspiel

from benchmarks.uct import Uct
from engine.opponent.computer import Computer
from engine.opponent.sparring import Player, Tally, play_pair, random_opening
from engine.opponent.strengths import Strength
from engine.rules.formats import FOUR_IN_A_ROW, Format
from engine.rules.gravity import Gravity
from engine.rules.position import Position
from engine.rules.squares import COORDINATES, Square, square_at

LADDER = (
    "7x6-4-down 11x11-5-off 9x7-4-up 8x7-4-left 9x8-5-right "
    "11x11-6-clockwise 11x11-6-anticlockwise 11x11-6-random"
)
PEERS = "9x7-4-down 11x11-5-off 8x8-5-clockwise 8x8-5-random"


class OpenSpielMcts:
    """OpenSpiel's C++ MCTS with its solver on, and one random rollout for each leaf."""

    def __init__(self, format: Format, seconds: float) -> None:
        self.falls = format.gravity is Gravity.DOWN
        if self.falls:
            sizes = {"columns": format.width, "rows": format.height, "x_in_row": format.target}
        else:
            sizes = {"m": format.width, "n": format.height, "k": format.target}
        self.game = pyspiel.load_game("connect_four" if self.falls else "mnk", sizes)
        self.evaluator = pyspiel.RandomRolloutEvaluator(1, 1)
        self.bot = pyspiel.MCTSBot(
            self.game, self.evaluator, 2, 10**9, 1000, True, 1, False, max_wall_clock_time=seconds
        )

    def __call__(self, position: Position) -> Square:
        state, width = self.game.new_initial_state(), position.format.width
        for column, row in map(COORDINATES.__getitem__, position.landed):
            state.apply_action(column if self.falls else row * width + column)
        row, column = divmod(self.bot.step(state), width)
        return square_at(column, row)


def match(format: Format, first: Player, second: Player, games: int) -> Tally:
    tally, rng = Tally(), Random(1)
    while tally.games < games:
        play_pair(random_opening(format, rng.choice((2, 3, 4)), rng), first, second, tally)
    return tally


def ladder(format: Format, games: int, seconds: float) -> None:
    is_classic = format == FOUR_IN_A_ROW
    players = {level: Computer(level, None if is_classic else seconds).move for level in Strength}
    for weaker, stronger in pairwise(Strength):
        tally = match(format, players[stronger], players[weaker], games * (2 if is_classic else 1))
        print(f"{format}: {stronger} against {weaker}: {tally}", flush=True)


def against_peer(format: Format, games: int, seconds: float) -> None:
    is_in_open_spiel = format.gravity in (Gravity.DOWN, Gravity.OFF)
    peer = OpenSpielMcts(format, seconds) if is_in_open_spiel else Uct(seconds)
    tally = match(format, Computer(Strength.STRATEGIC, seconds).move, peer, games)
    pace = f" ({peer.simulations // peer.moves:,} playouts a move)" if isinstance(peer, Uct) else ""
    print(f"{format}: strategic against {type(peer).__name__}{pace}: {tally}", flush=True)


def against_itself(format: Format, games: int, seconds: float) -> None:
    player = Computer(Strength.STRATEGIC, seconds).move
    print(f"{format}: strategic against itself: {match(format, player, player, games)}", flush=True)


def main() -> None:
    kinds: dict[str, tuple[Callable[[Format, int, float], None], str]] = {
        "ladder": (ladder, LADDER),
        "peers": (against_peer, PEERS),
        "balance": (against_itself, PEERS),
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=kinds)
    parser.add_argument("formats", nargs="*")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=0.05, help="for each move")
    options = parser.parse_intermixed_args()
    run, usual = kinds[options.kind]
    for name in options.formats or usual.split():
        run(Format.parse(name), options.games, options.seconds)


if __name__ == "__main__":
    main()
