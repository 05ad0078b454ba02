"""The ladder of levels, and “My level”. Every game is from the empty board, starting by turns.

`four` plays each level against the one below in Four in a Row; each should score 58% to 85%.
`gomoku` and `matches` check that each scores over 50% in Gomoku, and in matches under clockwise
gravity. `my-level` lets five simulated players settle for ten rounds; each should then score 35%
to 65%. The command fails if a figure is out of its range.
"""

import argparse
from argparse import Namespace
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import fmean

from benchmarks.intervals import mean_with_margin
from benchmarks.pupils import PUPILS
from engine.opponent.computer import Computer
from engine.opponent.levels import LEVELS
from engine.opponent.placement import FIRST_LEVEL, Showing, next_level
from engine.opponent.sparring import Player, Tally, play_out, play_pair
from engine.rules.formats import FOUR_IN_A_ROW, Format
from engine.rules.match import Leg, match_result, swapped
from engine.rules.position import Position, Result
from engine.starting_models.shelf import starting_model

GOMOKU, TURNING = Format.parse("15x15-5-off"), Format.parse("7x7-5-clockwise")
_POINTS = {Result.WHITE: 1.0, Result.DRAW: 0.5, Result.BLACK: 0.0}
_SETTLING_ROUNDS, _SCORED_ROUNDS = 10, 10
_STEPS = list(LEVELS)[1:]

Finding = tuple[str, bool]  # a line to print, and whether its figure is in range


def four(number: int, options: Namespace) -> Finding:
    tally = _tally(FOUR_IN_A_ROW, number, options.games, options)
    return f"level {number} against {number - 1}: {tally}", 0.58 <= tally.score <= 0.85


def gomoku(number: int, options: Namespace) -> Finding:
    games = options.games // (5 if LEVELS[number].is_timed else 2)
    tally = _tally(GOMOKU, number, games, options)
    return f"level {number} against {number - 1}: {tally}", tally.score > 0.5


def matches(number: int, options: Namespace) -> Finding:
    upper, lower = _rivals(TURNING, number, options)
    count = options.games // (8 if LEVELS[number].is_timed else 2)
    points = [
        _POINTS[match_result(_leg(TURNING, upper, lower), _leg(TURNING, lower, upper).swapped)]
        for _ in range(count)
    ]
    record = "+{} ={} -{}".format(*map(points.count, _POINTS.values()))
    line = f"level {number} against {number - 1}: {mean_with_margin(points)} ({record})"
    return line, fmean(points) > 0.5


def my_level(name: str, options: Namespace) -> Finding:
    rng = Random(f"{options.seed} {name}")
    newcomers = range(options.games // _SCORED_ROUNDS)
    careers = [_career(PUPILS[name](rng), rng)[:_SCORED_ROUNDS] for _ in newcomers]
    scores = [fmean(each.points for each in career) for career in careers]
    level = fmean(each.opponent_level for career in careers for each in career)
    line = f"{name}: {mean_with_margin(scores)}, at level {level:.1f} on average"
    return line, 0.35 <= fmean(scores) <= 0.65


def _career(pupil: Player, rng: Random) -> list[Showing]:
    """A newcomer's rounds against “My level”, latest first."""
    level, showings = FIRST_LEVEL, list[Showing]()
    for played in range(_SETTLING_ROUNDS + _SCORED_ROUNDS):
        computer = Computer(LEVELS[level], rng=rng).move
        if played % 2:
            result = swapped(_leg(FOUR_IN_A_ROW, computer, pupil).result)
        else:
            result = _leg(FOUR_IN_A_ROW, pupil, computer).result
        showings.insert(0, Showing(level, _POINTS[result]))
        level = next_level(level, showings)
    return showings


def _rivals(format: Format, number: int, options: Namespace) -> tuple[Player, Player]:
    rng = Random(f"{options.seed} {format} {number}")
    seconds = options.seconds if LEVELS[number].is_timed and format != FOUR_IN_A_ROW else None
    upper = Computer(LEVELS[number], seconds, starting_model(format), rng=rng)
    return upper.move, Computer(LEVELS[number - 1], rng=rng).move


def _tally(format: Format, number: int, games: int, options: Namespace) -> Tally:
    tally, rivals = Tally(), _rivals(format, number, options)
    while tally.games < games:
        play_pair(Position(format), *rivals, tally)
    return tally


def _leg(format: Format, white: Player, black: Player) -> Leg:
    end = play_out(Position(format), white, black)
    return Leg.after(end.result or Result.DRAW, end.ply)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help="four, gomoku, matches, my-level; all by default")
    parser.add_argument("--games", type=int, default=200, help="for each step of `four`")
    parser.add_argument("--levels", type=int, nargs="+", choices=_STEPS, default=_STEPS)
    parser.add_argument(
        "--seconds", type=float, default=0.15, help="for level 12's moves where it has no book"
    )
    parser.add_argument("--seed", default="1")
    parser.add_argument("--workers", type=int, default=2)
    options = parser.parse_args()
    parts: dict[str, list[Callable[[], Finding]]] = {
        step.__name__: [partial(step, number, options) for number in options.levels]
        for step in (four, gomoku, matches)
    }
    parts["my-level"] = [partial(my_level, name, options) for name in PUPILS]
    if unknown := set(options.parts) - set(parts):
        parser.error(f"There is no part called {min(unknown)}.")
    if options.games < 2 * _SCORED_ROUNDS:
        parser.error(f"An interval needs --games of at least {2 * _SCORED_ROUNDS}.")

    misses = 0
    with ProcessPoolExecutor(options.workers) as pool:
        jobs = [(name, pool.submit(job)) for name in options.parts or parts for job in parts[name]]
        for name, job in jobs:
            line, is_in_range = job.result()
            misses += not is_in_range
            print(f"{name}: {line}{'' if is_in_range else '  OUT OF RANGE'}", flush=True)
    raise SystemExit(bool(misses))


if __name__ == "__main__":
    main()
