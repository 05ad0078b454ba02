"""What self-play from nothing achieves, with a learning curve along the way.

`match` plays trained strategic against untrained, in matches, at equal time for each move.
`pons` counts the search's mistakes with no book and no solver, trained and untrained.

A trained player also has the search that its policy guides, so `match` has a second control: that
search with a blank model.
"""

import argparse
import json
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain, islice
from pathlib import Path
from random import Random

import numpy as np

from benchmarks import pons
from benchmarks.bully import BitBully
from benchmarks.draw_curves import CURVES
from benchmarks.intervals import mean_with_margin, rate_with_interval
from benchmarks.perfect_play import count_mistakes
from engine.learning.duel import openings, quick_player
from engine.models import AnyModel
from engine.opponent.computer import Computer
from engine.opponent.sparring import MatchTally, Player, play_out, reshuffled
from engine.opponent.strengths import Strength
from engine.patterns.training.trainer import PatternTrainer, blank_model
from engine.rules.formats import FOUR_IN_A_ROW, Format

FORMATS = ["8x8-5-clockwise", "8x8-5-random", "7x6-4-anticlockwise", "8x7-4-left"]
ALPHAZERO_JL = {"middle-medium": 0.028, "begin-medium": 0.020, "begin-hard": 0.075}
_CHECKPOINTS = (1 / 64, 1 / 16, 1 / 4, 1)
_CURVE_MATCHES = 100

Curve = list[list[float]]


def matches(format: Format, first: Player, second: Player, count: int) -> MatchTally:
    """Both rounds have the same opening. Under random gravity, each then has its own shuffle."""
    tally, rng = MatchTally(), Random(1)
    for opening in islice(openings(format, rng), count):
        again = reshuffled(opening, rng)
        tally.add_rounds(play_out(opening, first, second), play_out(again, second, first))
    return tally


def train(format: Format, seconds: float) -> tuple[AnyModel, Curve]:
    """Only time spent training counts. The curve's points are quick matches at equal nodes."""
    trainer, spent, curve = PatternTrainer(format, seed=1), 0.0, []
    for share in _CHECKPOINTS:
        while spent < seconds * share:
            start = time.thread_time()
            trainer.step()
            spent += time.thread_time() - start
        tally = matches(format, quick_player(trainer.model), quick_player(None), _CURVE_MATCHES)
        curve.append([round(spent, 1), round(tally.score, 3)])
    return trainer.model, curve


def in_matches(options: argparse.Namespace, name: str) -> Curve:
    format = Format.parse(name)
    trained, curve = train(format, options.training)
    blank = blank_model(format, np.random.default_rng(1))
    for seconds in options.seconds or [0.02]:
        untrained = Computer(Strength.STRATEGIC, seconds).move
        for label, model, count in (("trained", trained, 200), ("blank", blank, 30)):
            player = Computer(Strength.STRATEGIC, seconds, model).move
            tally = matches(format, player, untrained, count)
            won = rate_with_interval(tally.points[::2].count(1), count)
            print(f"{format} at {seconds} s, {label}: wins {won}, scores {tally}", flush=True)
    return curve


def mistakes(model: AnyModel | None, cases: list[pons.Case], seconds: float) -> list[int]:
    """1 for each position in which the move is a mistake, and 0 for the others."""
    computer = Computer(Strength.STRATEGIC, seconds, model, use_solver=False, rng=Random(1))
    moves, judge = [computer.move(case.position) for case in cases], BitBully(with_book=True)
    return [count_mistakes(judge, [case], [move]) for case, move in zip(cases, moves, strict=True)]


def on_pons(folder: Path, *, training: float, seconds: float, positions: int | None) -> None:
    """On two cores: the control plays while the model trains, then both play for the model."""
    sets = {name: pons.read(folder, name)[:positions] for name in ALPHAZERO_JL}
    with ProcessPoolExecutor(1) as pool:
        controls = {name: pool.submit(mistakes, None, sets[name], seconds) for name in sets}
        model, _ = train(FOUR_IN_A_ROW, training)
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
    parser.add_argument("subjects", nargs="*", help="formats, or the folder of Pons' test sets")
    parser.add_argument("--seconds", type=float, nargs="+", help="a move; 0.02 or 0.05 by default")
    parser.add_argument("--training", type=float, default=120, help="CPU seconds")
    parser.add_argument("--positions", type=int, help="from each of Pons' sets; all by default")
    options = parser.parse_args()
    if options.kind == "pons":
        times = {"training": options.training, "seconds": (options.seconds or [0.05])[0]}
        on_pons(Path(options.subjects[0]), positions=options.positions, **times)
        return
    names = options.subjects or FORMATS
    with ProcessPoolExecutor(2) as pool:
        curves = dict(zip(names, pool.map(partial(in_matches, options), names), strict=True))
    CURVES.write_text(json.dumps(curves) + "\n")


if __name__ == "__main__":
    main()
