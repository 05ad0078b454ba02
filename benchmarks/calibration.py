"""Whether the chances that the analysis states come true when strategic plays itself.

Each game is played from a short random opening, and the analysis is asked about a few of its
positions. Stated chances are White's, with a draw as half. The control is the search's own score,
uncalibrated. The command fails if a band of stated chances is more than ten points out.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import fmean

from benchmarks.intervals import mean_with_margin
from engine import workbench
from engine.coaching.calibration import MOST_SECONDS, calibration
from engine.compiled.machine import now
from engine.opponent.computer import Computer
from engine.opponent.sparring import play_out, random_opening
from engine.opponent.strengths import Strength
from engine.rules.formats import Format
from engine.rules.position import Position, Result, Side
from engine.rules.threats import winning_moves
from engine.search.limits import Limits
from engine.starting_models.shelf import starting_model

FORMATS = "7x7-5-random 8x8-5-clockwise 7x7-4-down 8x8-6-random 8x7-4-left 15x15-5-off"
_POINTS: dict[Result | None, float] = {Result.WHITE: 1, Result.DRAW: 0.5, Result.BLACK: 0}
_BANDS = 3
_FEWEST_IN_A_BAND = 30
_ASKED_IN_A_GAME = 4
_TOLERANCE = 0.1

Claim = tuple[float, float, float]  # White's chance: calibrated, uncalibrated, and as it turned out


def chances(position: Position, seconds: float) -> tuple[float, float] | None:
    """None where there is a proof, since the analysis then states no chance."""
    position, model = position.as_seen(), starting_model(position.format)
    if winning_moves(position):
        return None
    curve, moves = calibration(position.format, model, MOST_SECONDS), position.landings()
    best = workbench.searcher().best(
        position, dict.fromkeys(moves, 0), model, Limits(now() + seconds)
    )
    if best.is_win or best.is_loss:
        return None
    sign = 1 if position.turn is Side.WHITE else -1
    return (1 + sign * curve.expectation(position, best.score)) / 2, (
        1 + sign * best.expectation
    ) / 2


def check(options: argparse.Namespace, name: str) -> tuple[float, float] | None:
    """The widest gap between a group's stated chance and its score, and the control's."""
    format, rng = Format.parse(name), Random(1)
    player = Computer(Strength.STRATEGIC, options.seconds, starting_model(format), rng=rng).move
    groups: dict[str, list[Claim]] = {}
    for game in range(options.games):
        opening = random_opening(format, game % 2 * rng.randint(1, 4), rng)
        end = play_out(opening, player, player)
        later = range(opening.ply, end.ply)
        for ply in {opening.ply, *rng.sample(later, min(len(later), _ASKED_IN_A_GAME))}:
            if stated := chances(end.rewound(ply), options.seconds):
                band = int(stated[0] * _BANDS)
                label = f"{band / _BANDS:.0%} to {(band + 1) / _BANDS:.0%}" if ply else "the start"
                groups.setdefault(label, []).append((*stated, _POINTS[end.result]))
    lines, errors, raw_errors = [name], [], []
    for label, claims in sorted(groups.items()):
        if len(claims) >= _FEWEST_IN_A_BAND:
            stated_chances, raw, results = zip(*claims, strict=True)
            errors.append(abs(fmean(stated_chances) - fmean(results)))
            raw_errors.append(abs(fmean(raw) - fmean(results)))
            lines.append(
                f"  {label}, {len(claims)} positions: stated {fmean(stated_chances):.0%}, "
                f"uncalibrated {fmean(raw):.0%}, scored {mean_with_margin(results)}"
            )
    if not errors:
        print(f"{name}\n  nearly every position was proved", flush=True)
        return None
    print(*lines, f"  widest gap: {max(errors):.1%}", sep="\n", flush=True)
    return max(errors), max(raw_errors)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("formats", nargs="*", default=FORMATS.split())
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--seconds", type=float, default=0.01, help="for each move and question")
    parser.add_argument("--workers", type=int, default=2)
    options = parser.parse_args()
    with ProcessPoolExecutor(options.workers) as pool:
        found = filter(None, pool.map(partial(check, options), options.formats))
        gaps, controls = zip(*found, strict=True)
    print(f"The widest gap: {mean_with_margin(gaps)}. Uncalibrated: {mean_with_margin(controls)}.")
    raise SystemExit(max(gaps) > _TOLERANCE)


if __name__ == "__main__":
    main()
