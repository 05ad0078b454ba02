"""What self-play from nothing achieves, with a learning curve along the way.

`match` plays trained strategic against untrained at equal time for each move.
`pons` counts the search's mistakes with no book and no solver, trained and untrained. The search
and the plain evaluation are in both, so only the difference between them is due to learning.
"""

import argparse
import json
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain, islice
from pathlib import Path
from random import Random

from benchmarks import pons
from benchmarks.bully import BitBully
from benchmarks.draw_curves import CURVES
from benchmarks.intervals import mean_with_margin, rate_with_interval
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


def mistakes(model: Model | None, cases: list[pons.Case], seconds: float) -> list[int]:
    """1 for each position in which the move is a mistake, and 0 for the others."""
    computer = Computer(Strength.STRATEGIC, seconds, model, use_solver=False, rng=Random(1))
    moves, judge = [computer.move(case.position) for case in cases], BitBully(with_book=True)
    return [count_mistakes(judge, [case], [move]) for case, move in zip(cases, moves, strict=True)]


def on_pons(folder: Path, *, training: float, seconds: float, positions: int | None) -> None:
    """On two cores: the control plays while the model trains, then both play for the model."""
    sets = {name: pons.read(folder, name)[:positions] for name in ALPHAZERO_JL}
    with ProcessPoolExecutor(1) as pool:
        controls = {name: pool.submit(mistakes, None, sets[name], seconds) for name in sets}
        model = train(FOUR_IN_A_ROW, training)
    with ProcessPoolExecutor(2) as pool:
        for name, cases in sets.items():
            middle = len(cases) // 2
            halves = (cases[:middle], cases[middle:])
            trained = [*chain(*pool.map(partial(mistakes, model, seconds=seconds), halves))]
            untrained = controls[name].result()
            saved = [before - after for before, after in zip(untrained, trained, strict=True)]
            print(
                f"{name}, mistakes in {len(cases)}: "
                f"trained {rate_with_interval(sum(trained), len(cases))}; "
                f"untrained {rate_with_interval(sum(untrained), len(cases))}; "
                f"saved by learning {mean_with_margin(saved)}; "
                f"AlphaZero.jl {ALPHAZERO_JL[name]:.1%}",
                flush=True,
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=("match", "pons"))
    parser.add_argument("subject", help="a format, or the folder of Pons' test sets")
    parser.add_argument("--seconds", type=float, help="for each move; 0.02 or 0.05 by default")
    parser.add_argument("--training", type=float, help="CPU seconds; 300 or 120 by default")
    parser.add_argument("--positions", type=int, help="from each of Pons' sets; all by default")
    options = parser.parse_args()
    if options.kind == "pons":
        times = {"training": options.training or 120, "seconds": options.seconds or 0.05}
        on_pons(Path(options.subject), positions=options.positions, **times)
        return
    format, seconds = Format.parse(options.subject), options.seconds or 0.02
    trained = Computer(Strength.STRATEGIC, seconds, train(format, options.training or 300))
    tally = match(format, trained.move, Computer(Strength.STRATEGIC, seconds).move, 200)
    print(f"{format}: trained against untrained: {tally}")


if __name__ == "__main__":
    main()
