"""Learn the solver's move-order weights from self-play, by an evolution strategy.

It minimises nodes, not time, so a busy machine gives the same answer. Paste what it
prints into `engine/solver/weights.py`.
"""

import argparse
import math
from random import Random

import numpy as np
from numpy.typing import NDArray

from engine.rules.formats import FOUR_IN_A_ROW
from engine.rules.position import Position
from engine.solver.scores import exact_score
from engine.solver.solver import BitboardSolver
from engine.solver.weights import ORDER_WEIGHTS

POPULATION, PARENTS, SAMPLE = 16, 5, 70
NODE_RANGE = range(3_000, 300_000)
# A feature that counts lines is larger than one that counts threats, so it takes smaller steps.
STEP = np.array([16, 16, 12, 20, 5, 14, 8, 2, 3, 2, 3, 3, 3, 8, 10, 10]) * np.ones((2, 1))


def nodes_to_solve(solver: BitboardSolver, position: Position) -> int:
    before = solver.nodes
    exact_score(solver.probe(position, math.inf, use_book=False), 42 - position.ply)
    return solver.nodes - before


def self_play_positions(solver: BitboardSolver, count: int, rng: Random) -> list[Position]:
    """Positions from games in which each side plays its first move that does not lose, or errs."""
    found: list[Position] = []
    while len(found) < count:
        position = Position(FOUR_IN_A_ROW)
        for _ in range(rng.randint(9, 20)):
            children = [position.play(move) for move in position.landings()]
            rng.shuffle(children)
            children = [child for child in children if not child.result]
            careful = position.ply > 5 and rng.random() < 0.5
            sound = (child for child in children if solver.probe(child, math.inf)(1) < 1)
            position = next(sound, children[0]) if careful else children[0]
        if nodes_to_solve(solver, position) in NODE_RANGE:
            found.append(position)
    return found


def cost(solver: BitboardSolver, weights: NDArray[np.float64], sample: list[Position]) -> float:
    solver.forget()
    solver.work.weights[:] = weights.round()
    return sum(math.sqrt(nodes_to_solve(solver, position)) for position in sample)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--generations", type=int, default=40)
    generations = parser.parse_args().generations
    rng, noise = Random(1), np.random.default_rng(1)
    solver = BitboardSolver(7, 6)
    pool = self_play_positions(solver, 1000, rng)
    start = mean = np.array(ORDER_WEIGHTS, float)
    for generation in range(generations):
        sample = rng.sample(pool, SAMPLE)
        steps = noise.normal(size=(POPULATION // 2, *STEP.shape)) * STEP
        trials = mean + np.concatenate([steps, -steps]) * (1.2 - generation / generations)
        costs = [cost(solver, trial, sample) for trial in trials]
        mean = trials[np.argsort(costs)[:PARENTS]].mean(axis=0)
        ratio = cost(solver, mean, sample) / cost(solver, start, sample)
        print(f"{generation + 1}: {ratio:.3f} {mean.round().astype(int).tolist()}", flush=True)


if __name__ == "__main__":
    main()
