"""What self-play from nothing achieves, with a learning curve along the way.

`match` plays trained strategic against untrained at equal time for each move.
`pons` counts the learned evaluation's mistakes, with no book and no solver.
"""

import argparse
import json
import time
from itertools import islice
from pathlib import Path
from random import Random

from benchmarks import pons
from benchmarks.bully import BitBully
from benchmarks.draw_curves import CURVES
from benchmarks.perfect_play import count_mistakes
from benchmarks.strength import match
from engine.learning.duel import paired_games
from engine.learning.trainer import Trainer
from engine.opponent.computer import Computer
from engine.opponent.sparring import Tally
from engine.opponent.strengths import Strength
from engine.rules.formats import FOUR_IN_A_ROW, Format
from engine.search.model import Model

ALPHAZERO_JL = {"middle-medium": 0.028, "begin-medium": 0.020, "begin-hard": 0.075}
_CHECKPOINTS = (1 / 64, 1 / 32, 1 / 16, 1 / 8, 1 / 4, 1 / 2, 1)
_CURVE_PAIRS = 200


def train(format: Format, seconds: float) -> Model:
    """Only time spent training counts. The curve's points are quick fixed-depth matches."""
    trainer, spent, curve = Trainer(format, seed=1), 0.0, []
    for share in _CHECKPOINTS:
        while spent < seconds * share:
            start = time.thread_time()
            trainer.step()
            spent += time.thread_time() - start
        tally = Tally()
        for pair in islice(paired_games(format, trainer.model, None, Random(1)), _CURVE_PAIRS):
            tally.add_pair(*pair)
        curve.append([round(spent, 1), round(tally.score, 3)])
        print(f"  {spent:5.0f} s, {trainer.games:9,} games: {tally}", flush=True)
    curves = json.loads(CURVES.read_text()) if CURVES.exists() else {}
    CURVES.write_text(json.dumps(curves | {str(format): curve}) + "\n")
    return trainer.model


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=("match", "pons"))
    parser.add_argument("subject", help="a format, or the folder of Pons' test sets")
    parser.add_argument("--seconds", type=float, help="for each move; 0.02 or 0.05 by default")
    options = parser.parse_args()
    if options.kind == "match":
        format = Format.parse(options.subject)
        seconds = options.seconds or 0.02
        trained = Computer(Strength.STRATEGIC, seconds, train(format, 300))
        tally = match(format, trained.move, Computer(Strength.STRATEGIC, seconds).move, 200)
        print(f"{format}: trained against untrained: {tally}")
        return
    model, judge = train(FOUR_IN_A_ROW, 120), BitBully(with_book=True)
    computer = Computer(Strength.STRATEGIC, options.seconds or 0.05, model, use_solver=False)
    for name, published in ALPHAZERO_JL.items():
        cases = pons.read(Path(options.subject), name)
        mistakes = count_mistakes(judge, cases, [computer.move(case.position) for case in cases])
        print(f"{name}: {mistakes / len(cases):.1%} mistakes; AlphaZero.jl {published:.1%}")


if __name__ == "__main__":
    main()
