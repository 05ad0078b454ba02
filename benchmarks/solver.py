"""Our exact solver beside BitBully: the same positions, in turn, on one thread.

Both start each set with an empty table and keep it through the set.
"""

import argparse
import math
import time
from pathlib import Path

import psutil

from benchmarks import pons
from benchmarks.bully import BitBully
from engine import exact, workbench
from engine.rules.formats import FOUR_IN_A_ROW, Format
from engine.rules.position import Position

WITHOUT_BOOK = {"middle-medium": 1000, "begin-medium": 1000, "begin-hard": 50}
# Christophe Steininger's published results: the outcome for the first player, and the last move.
EMPTY_BOARDS = {
    "4x4": ("draw", 16),
    "5x4": ("draw", 20),
    "5x5": ("draw", 25),
    "7x5": ("draw", 35),
    "6x6": ("loss", 36),
}


def race(name: str, cases: list[pons.Case], peer: BitBully, *, use_book: bool) -> int:
    solver = workbench.bitboard_solver(FOUR_IN_A_ROW)
    solver.forget()
    peer.core.resetTranspositionTable()
    peer.core.resetNodeCounter()
    nodes_before, ours, theirs, wrong = solver.nodes, 0.0, 0.0, 0
    for case in cases:
        board = peer.board(case.position)
        start = time.thread_time()
        our_score = exact.score(case.position, math.inf, use_book=use_book)
        middle = time.thread_time()
        their_score = peer.core.mtdf(board, 0)
        ours, theirs = ours + middle - start, theirs + time.thread_time() - middle
        wrong += (our_score != case.score) + (their_score != case.score)
    print(
        f"{name:14} {len(cases):5} positions | ours {ours:8.2f} s {solver.nodes - nodes_before:14,}"
        f" nodes | BitBully {theirs:8.2f} s {peer.core.getNodeCounter():14,} nodes"
        f" | {theirs / ours:5.2f}× | {wrong} wrong",
        flush=True,
    )
    return wrong


def empty_boards() -> int:
    wrong = 0
    for size, published in EMPTY_BOARDS.items():
        start = time.thread_time()
        found = exact.solve(Position(Format.parse(f"{size}-4-down")))
        agrees = found is not None and (found.outcome, found.plies) == published
        wrong += not agrees
        print(f"{size}: {found}, {time.thread_time() - start:.2f} s, agrees: {agrees}", flush=True)
    return wrong


def resident_megabytes() -> float:
    return float(psutil.Process().memory_info().rss / 2**20)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pons", type=Path, help="the folder of Pons' test sets")
    folder = parser.parse_args().pons

    before = resident_megabytes()
    workbench.bitboard_solver(FOUR_IN_A_ROW).forget()
    between = resident_megabytes()
    peer = BitBully(with_book=False)
    peer.core.resetTranspositionTable()
    print(
        f"Memory: ours {between - before:.0f} MB, BitBully {resident_megabytes() - between:.0f} MB"
    )

    print("Without a book")
    wrong = sum(
        race(name, pons.read(folder, name)[:count], peer, use_book=False)
        for name, count in WITHOUT_BOOK.items()
    )
    print("With the book")
    peer = BitBully(with_book=True)
    wrong += sum(race(name, pons.read(folder, name), peer, use_book=True) for name in pons.FILES)
    print("Empty boards")
    raise SystemExit(bool(wrong + empty_boards()))


if __name__ == "__main__":
    main()
