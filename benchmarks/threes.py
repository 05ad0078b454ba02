"""Are the presets that turn in threes a contest? Experts play them from the empty board.

python -m benchmarks.threes experts tactical pairs
python -m benchmarks.threes training --keep FOLDER
python -m benchmarks.threes search

All work is bounded by counts, so the figures do not depend on the machine or its load.
"""

import time
from argparse import ArgumentParser, Namespace
from collections import Counter
from dataclasses import replace
from pathlib import Path
from tempfile import mkdtemp

from benchmarks.intervals import rate_with_interval
from engine.laboratory.players import EXPERT, GOOD_PLAYER, advance, expert, resume
from engine.models.patterns import PatternModel
from engine.opponent.levels import Level
from engine.opponent.sparring import MatchTally
from engine.patterns.training.trainer import PatternTrainer
from engine.rules.formats import PAIRS, Format
from engine.rules.position import Position, Result, Side
from engine.starting_models.shelf import FOLDER, path_of

_LEAST_WINS, _MOST_DRAWS, _LEAST_MATCHES = 0.35, 0.25, 0.9
_CONTROL_POSITIONS = 60_000  # of training with pairs, where White's lead shows at once


def play(model: PatternModel, white: Level, black: Level, seed: str) -> Position:
    position = resume(Position(model.format), seed, [])
    while not position.result:
        position = advance(position, white if position.turn is Side.WHITE else black, model, seed)
    return position


def split(model: PatternModel, level: Level, rounds: int, seed: str) -> str:
    ends = [play(model, level, level, f"{seed} {number}") for number in range(rounds)]
    counts = Counter(end.result for end in ends)
    shares = ", ".join(
        f"{result} {rate_with_interval(counts[result], rounds)}"
        for result in (Result.WHITE, Result.DRAW, Result.BLACK)
    )
    is_even = min(counts[Result.WHITE], counts[Result.BLACK]) >= _LEAST_WINS * rounds
    is_met = is_even and counts[Result.DRAW] <= _MOST_DRAWS * rounds
    return (
        f"{shares}; {len({end.landed for end in ends})} different rounds of {rounds}, "
        f"{model.positions:,} positions learned: {'met' if is_met else 'NOT met'}"
    )


def trained(
    format: Format, start: PatternModel | None, positions: int, options: Namespace
) -> PatternModel:
    kept = options.keep / f"{format}-{positions}.bin"
    if not kept.exists():
        trainer = PatternTrainer(format, start, options.seed)
        while trainer.positions < positions:
            trainer.step()
        kept.write_bytes(trainer.model.to_bytes())
    return PatternModel.from_bytes(kept.read_bytes(), format)


def experts(model: PatternModel, options: Namespace) -> str:
    return split(model, EXPERT, options.rounds, f"experts {options.seed}")


def training(model: PatternModel, options: Namespace) -> str:
    start = model if options.times > 1 else None
    other = trained(model.format, start, round(options.times * model.positions), options)
    return split(other, EXPERT, options.rounds, f"training {options.seed}")


def search(model: PatternModel, options: Namespace) -> str:
    return split(model, expert(10 * (EXPERT.nodes or 0)), options.rounds, f"search {options.seed}")


def pairs(model: PatternModel, options: Namespace) -> str:
    control = trained(replace(model.format, spell=PAIRS), None, _CONTROL_POSITIONS, options)
    return split(control, EXPERT, options.rounds // 4, f"pairs {options.seed}")


def tactical(model: PatternModel, options: Namespace) -> str:
    tally, matches = MatchTally(), options.rounds // 4
    for number in range(matches):
        tally.add_rounds(
            play(model, EXPERT, GOOD_PLAYER, f"white {options.seed} {number}"),
            play(model, GOOD_PLAYER, EXPERT, f"black {options.seed} {number}"),
        )
    wins = tally.points[::2].count(1)
    verdict = "met" if wins >= _LEAST_MATCHES * matches else "NOT met"
    return f"the expert won {rate_with_interval(wins, matches)} of {matches} matches: {verdict}"


def main() -> None:
    checks = {check.__name__: check for check in (experts, training, search, tactical, pairs)}
    shipped = [Format.parse(file.stem) for file in sorted(FOLDER.glob("*-3.bin"))]
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("checks", nargs="+", choices=checks)
    parser.add_argument("--formats", nargs="+", type=Format.parse, default=shipped)
    parser.add_argument("--rounds", type=int, default=400)
    parser.add_argument("--times", type=float, default=4, help="the shipped model's training")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="a folder that keeps trained models between runs")
    options = parser.parse_args()
    options.keep = options.keep or Path(mkdtemp())
    options.keep.mkdir(exist_ok=True)
    for format in options.formats:
        model = PatternModel.from_bytes(path_of(format).read_bytes(), format)
        for name in options.checks:
            started = time.process_time()
            report = checks[name](model, options)
            print(f"{format} {name}: {report} ({time.process_time() - started:.0f} s)", flush=True)


if __name__ == "__main__":
    main()
