"""Finding "win in N" puzzles in self-play, and proving them."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import Any

from engine.compiled.machine import now
from engine.opponent.computer import Computer
from engine.opponent.sparring import random_opening
from engine.opponent.strengths import Strength
from engine.rules.formats import Format
from engine.rules.position import Position
from engine.rules.squares import Square
from engine.rules.threats import blocking_moves, winning_moves
from engine.solver import exact
from engine.solver.scores import OutOfTime, best_score

SHORTEST, LONGEST = 2, 6
_PROOF_SECONDS = 0.4
_MOST_BRANCHES = 40

# Each accepted move, with the defence's reply and what wins after that. The last move has neither.
Tree = dict[Square, dict[str, Any]]


@dataclass(frozen=True)
class Find:
    position: Position
    length: int  # the winner's own moves
    solution: Tree

    @property
    def starts_quietly(self) -> bool:
        """Whether the key move threatens nothing at once, which makes it harder to see."""
        return not blocking_moves(self.position.play(next(iter(self.solution))))


def mine(format: Format, rng: Random) -> Iterator[Find | None]:
    """For each game of an endless series, one of its puzzles, or None."""
    players = [Computer(strength, rng=rng) for strength in (Strength.CASUAL, Strength.TACTICAL)]
    while True:
        position, finds = random_opening(format, 4, rng), []
        while not position.result:
            if find := puzzle_at(position, now() + _PROOF_SECONDS):
                finds.append(find)
            position = position.play(rng.choices(players, (1, 3))[0].move(position))
        yield rng.choice(finds) if finds else None


def puzzle_at(position: Position, deadline: float) -> Find | None:
    """A puzzle has one winning move, slow wins counted, and that move is not a forced block."""
    moves = position.landings()
    if len(moves) < 3 or winning_moves(position) or blocking_moves(position):
        return None
    try:
        lengths = range(SHORTEST, LONGEST + 1)
        length = next((n for n in lengths if _wins_within(position, n, deadline)), None)
        if length is None:
            return None
        key = _quickest_wins(position, length, deadline)[0]
        if any(exact.achieves(position, move, 1, deadline) for move in moves if move != key):
            return None
        solution = _solution(position, length, deadline)
    except OutOfTime:
        return None
    return Find(position, length, solution) if _size(solution) <= _MOST_BRANCHES else None


def _goal(position: Position, length: int) -> int:
    return max(best_score(exact.empty_count(position)) - length + 1, 1)


def _wins_within(position: Position, length: int, deadline: float) -> bool:
    goal = _goal(position, length)
    return exact.probe(position, deadline)(goal) >= goal


def _quickest_wins(position: Position, length: int, deadline: float) -> list[Square]:
    goal = _goal(position, length)
    return [move for move in position.landings() if exact.achieves(position, move, goal, deadline)]


def _solution(position: Position, length: int, deadline: float) -> Tree:
    if now() > deadline:
        raise OutOfTime
    if length == 1:
        return {move: {} for move in winning_moves(position)}
    tree: Tree = {}
    for move in _quickest_wins(position, length, deadline):
        after = position.play(move)
        stubborn = (
            reply
            for reply in blocking_moves(after) + after.landings()
            if length == SHORTEST or not _wins_within(after.play(reply), length - 2, deadline)
        )
        reply = next(stubborn)
        tree[move] = {"reply": reply, "then": _solution(after.play(reply), length - 1, deadline)}
    return tree


def _size(tree: Tree) -> int:
    return sum(1 + _size(branch.get("then", {})) for branch in tree.values())
