"""How good the computer is at a game that has just been invented.

`strength` plays strategic with its starting model against `--untrained`, at equal time.
`head-start` trains from the starting model and from nothing, and plays the two against each other.
`verdicts` compares the laboratory's first verdict with the one that it gives after learning.
`first-figures` times the start of a laboratory test.
"""

import argparse
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks import drawn_formats
from benchmarks.intervals import mean_with_margin
from benchmarks.learning import matches
from engine.laboratory import testing
from engine.laboratory.findings import QUOTAS, Findings, Lineup, Verdict
from engine.models.patterns import PatternModel
from engine.opponent.computer import Computer
from engine.opponent.strengths import Strength
from engine.patterns.training.trainer import PatternTrainer
from engine.rules.formats import Format
from engine.starting_models.shelf import derived_model, starting_model

_TURN_SECONDS = 0.4
_STEPS = {
    Verdict.DRAWN_OUT: 0,
    Verdict.FAIR: 1,
    Verdict.EDGE: 2,
    Verdict.SUBTLE: 2,
    Verdict.LOPSIDED: 3,
}


def play(options: argparse.Namespace, model: PatternModel, control: PatternModel | None) -> float:
    first, second = (
        Computer(Strength.STRATEGIC, options.seconds, each, rng=Random(1)).move
        for each in (model, control)
    )
    tally = matches(model.format, first, second, options.matches)
    print(f"{model.format}: {tally}", flush=True)
    return tally.score


def strength(options: argparse.Namespace, format: Format) -> tuple[float, float]:
    started = time.thread_time()
    derived_model(format)
    deriving = time.thread_time() - started
    return play(options, starting_model(format), None), deriving


def trained(
    options: argparse.Namespace, format: Format, start: PatternModel | None, seconds: float
) -> PatternModel:
    path = options.models / f"{format}-{'starting' if start else 'nothing'}-{seconds:g}.bin"
    if not path.exists():
        trainer, end = PatternTrainer(format, start, seed=1), time.thread_time() + seconds
        while time.thread_time() < end:
            trainer.step()
        path.write_bytes(trainer.model.to_bytes())
    return PatternModel.from_bytes(path.read_bytes(), format)


def head_start(options: argparse.Namespace, format: Format) -> float:
    learned = partial(trained, options, format, seconds=options.training or 120)
    return play(options, learned(derived_model(format)), learned(None))


def first_figures(format: Format) -> float:
    """Seconds until every line-up has figures to show, in the turns that a worker takes."""
    findings, started = Findings(format), time.monotonic()
    while not all(map(findings.figures, Lineup)):
        testing.carry_on(findings, starting_model, _TURN_SECONDS)
    seconds = time.monotonic() - started
    print(f"{format}: {seconds:.1f} s", flush=True)
    return seconds


def verdict(model: PatternModel) -> Verdict:
    # The other line-ups have no say in a verdict, so they are filled in and not played.
    unheard: dict[str, list[int]] = {
        lineup: [0] * QUOTAS[lineup].rounds for lineup in Lineup if lineup is not Lineup.EXPERTS
    }
    findings = Findings(model.format, looks_nearby=False, endings={str(model.format): unheard})
    testing.carry_on(findings, lambda format: model)
    experts = findings.figures(Lineup.EXPERTS)
    assert findings.verdict
    assert experts
    print(
        f"{model.format}: {findings.verdict}, {experts.percentages} of {experts.rounds}", flush=True
    )
    return findings.verdict


def verdicts(options: argparse.Namespace, format: Format) -> tuple[Verdict, Verdict]:
    start = starting_model(format)
    return verdict(start), verdict(trained(options, format, start, options.training or 300))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=("strength", "head-start", "verdicts", "first-figures"))
    parser.add_argument("formats", nargs="*", type=Format.parse, help="drawn, unless named")
    parser.add_argument("--count", type=int, default=40, help="of formats to draw")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--matches", type=int, default=20, help="in each format")
    parser.add_argument("--seconds", type=float, default=0.02, help="for each move")
    parser.add_argument("--training", type=float, help="CPU seconds; 120, or 300 for verdicts")
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--models", type=Path, help="a folder that keeps them for another run")
    options = parser.parse_args()
    with TemporaryDirectory() as scratch, ProcessPoolExecutor(options.workers) as pool:
        options.models = options.models or Path(scratch)
        formats = options.formats or drawn_formats.draw(options.count, options.seed, pool)
        print(*formats, flush=True)
        if options.kind == "strength":
            scores, deriving = zip(*pool.map(partial(strength, options), formats), strict=True)
            print(f"Over all: {mean_with_margin(scores)}. The lowest: {min(scores):.1%}.")
            print(f"Deriving a model took at most {max(deriving):.3f} s.")
        elif options.kind == "head-start":
            leads = list(pool.map(partial(head_start, options), formats))
            print(f"Over all: {mean_with_margin(leads)}")
        elif options.kind == "first-figures":
            print(f"The slowest: {max(pool.map(first_figures, formats)):.1f} s.")
        else:
            pairs = list(pool.map(partial(verdicts, options), formats))
            near = sum(abs(_STEPS[first] - _STEPS[later]) <= 1 for first, later in pairs)
            misled = pairs.count((Verdict.FAIR, Verdict.LOPSIDED))
            print(
                f"Of {len(pairs)}, {near} moved at most a step, and {misled} from fair to lopsided."
            )


if __name__ == "__main__":
    main()
