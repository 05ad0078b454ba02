"""How often each side wins between experts from a preset's even openings, and from no opening.

The openings take equal turns. Every round has a seed of its own, which no round that chose an
opening had. The command fails unless each side wins at least 35% from the openings.
"""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from benchmarks.intervals import rate_with_interval
from engine.laboratory import players
from engine.laboratory.openings import OpeningSearch
from engine.rules.formats import Format
from engine.rules.position import Position, Result
from engine.starting_models.shelf import starting_model
from laboratory import shipped

_LEAST_SHARE = 0.35
_IN_ORDER = (Result.WHITE, Result.DRAW, Result.BLACK)


def play(start: Position, seed: str, nodes: int) -> Position:
    expert, model = players.expert(nodes), starting_model(start.format)
    position = players.resume(start, seed)
    while not position.result:
        position = players.advance(position, expert, model, seed)
    return position


def report(name: str, rounds: list[Position]) -> Counter[Result | None]:
    results = Counter(end.result for end in rounds)
    shares = (f"{side} {rate_with_interval(results[side], len(rounds))}" for side in _IN_ORDER)
    different = len({end.landed for end in rounds})
    print(f"{name}, {len(rounds)} rounds, {different} different: {', '.join(shares)}", flush=True)
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("format", type=Format.parse, nargs="?", default="15x15-5-off")
    parser.add_argument("--rounds", type=int, default=320, help="from the openings")
    parser.add_argument("--control", type=int, default=60, help="rounds from the empty board")
    parser.add_argument("--nodes", type=int, default=players.EXPERT.nodes)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    format = options.format
    openings = OpeningSearch.from_json(format, shipped.OPENINGS.get(format)).openings
    if not openings:
        parser.error(f"no even opening of {format} ships with the site")

    with ProcessPoolExecutor(options.jobs) as pool:

        def rounds_from(starts: list[Position], count: int) -> list[Position]:
            seeds = [f"benchmark {options.seed} {number}" for number in range(count)]
            return list(pool.map(partial(play, nodes=options.nodes), starts * count, seeds))

        report("The empty board", rounds_from([Position(format)], options.control))
        rounds = rounds_from(openings, options.rounds)
    for index, opening in enumerate(openings[: len(rounds)]):
        report(f"  {' '.join(opening.moves)}", rounds[index :: len(openings)])
    results = report(f"All {len(openings)} openings", rounds)
    raise SystemExit(min(results[Result.WHITE], results[Result.BLACK]) < _LEAST_SHARE * len(rounds))


if __name__ == "__main__":
    main()
