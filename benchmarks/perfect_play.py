"""Strategic's moves in all 6,000 Pons positions, judged afterwards by BitBully."""

import argparse
import time
from collections.abc import Sequence
from pathlib import Path

from benchmarks import pons
from benchmarks.bully import BitBully, sign
from benchmarks.measures import peak_megabytes, percentile
from engine.opponent.computer import Computer
from engine.opponent.strengths import Strength
from engine.rules.squares import Square


def count_mistakes(judge: BitBully, cases: Sequence[pons.Case], moves: Sequence[Square]) -> int:
    return sum(
        sign(judge.score_of_move(case.position, move)) < sign(case.score)
        for case, move in zip(cases, moves, strict=True)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pons", type=Path, help="the folder of Pons' test sets")
    folder = parser.parse_args().pons
    cases = [case for name in pons.FILES for case in pons.read(folder, name)]
    computer, moves, times = Computer(Strength.STRATEGIC), [], []
    for case in cases:
        start = time.perf_counter()
        moves.append(computer.move(case.position))
        times.append(time.perf_counter() - start)
    memory = peak_megabytes()  # before the judge is loaded
    mistakes = count_mistakes(BitBully(with_book=True), cases, moves)
    print(
        f"{mistakes} mistakes in {len(cases)}; median {percentile(times, 0.5) * 1000:.1f} ms, "
        f"slowest {max(times):.2f} s; peak memory {memory:.0f} MB"
    )
    raise SystemExit(bool(mistakes))


if __name__ == "__main__":
    main()
