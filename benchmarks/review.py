"""How long a Four in a Row review takes, and whether BitBully agrees with its marks."""

import time
from random import Random

from benchmarks.bully import BitBully, sign
from benchmarks.measures import percentile
from engine import workbench
from engine.coaching.analysis import Analyst
from engine.coaching.assessment import Mark
from engine.coaching.review import REVIEW_SECONDS, assess
from engine.opponent.computer import Computer
from engine.opponent.sparring import play_out, random_opening
from engine.opponent.strengths import Strength
from engine.rules.formats import FOUR_IN_A_ROW
from engine.rules.position import Position
from engine.rules.squares import Square

GAMES = 100


def peers_mark(peer: BitBully, position: Position, move: Square) -> Mark:
    best = max(peer.score_of_move(position, other) for other in position.landings())
    played = peer.score_of_move(position, move)
    if sign(played) < sign(best):
        return Mark.LOST if played < 0 else Mark.MISSED_WIN
    return Mark.BEST if played == best else Mark.KEPT


def main() -> None:
    rng, peer, analyst = Random(1), BitBully(with_book=True), Analyst(REVIEW_SECONDS)
    players = [Computer(strength, rng=rng).move for strength in Strength]
    times, moves, differences = [], 0, 0
    for _ in range(GAMES):
        game = play_out(
            random_opening(FOUR_IN_A_ROW, 2, rng), *rng.choices(players, (1, 3, 1), k=2)
        )
        steps = [(game.rewound(ply), game.landed[ply]) for ply in range(game.ply)]
        workbench.bitboard_solver(FOUR_IN_A_ROW).forget()  # no help from having played the game
        start = time.perf_counter()
        marks = [assess(analyst, *step).mark for step in steps]
        times.append(time.perf_counter() - start)
        moves += len(marks)
        differences += sum(
            a != peers_mark(peer, *step) for a, step in zip(marks, steps, strict=True)
        )
    print(
        f"{GAMES} games: median {percentile(times, 0.5):.2f} s, slowest {max(times):.2f} s; "
        f"{differences} of {moves} marks differ from BitBully's"
    )
    raise SystemExit(bool(differences))


if __name__ == "__main__":
    main()
