"""Finding "win in N" puzzles in self-play, and proving them.

Under random gravity a win counts only if it comes whatever directions are drawn.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random

from engine.coaching.solutions import Branch, Tree, each_draw, size_of
from engine.coaching.themes import threatens
from engine.compiled.machine import now
from engine.opponent.computer import Computer
from engine.opponent.sparring import random_opening
from engine.opponent.strengths import Strength
from engine.rules.formats import Format
from engine.rules.gravity import Gravity, possible_after
from engine.rules.position import Position
from engine.rules.squares import Square
from engine.rules.threats import blocking_moves, winning_moves
from engine.solver import exact
from engine.solver.scores import OutOfTime, best_score

SHORTEST, LONGEST = 2, 6
PROOF_SECONDS = 0.05  # short, because a test proves every shipped puzzle again
_LONGEST_UNDER_RANDOM = 4  # each move more multiplies the tree by the directions
_MOST_BRANCHES = 40
_TRIES_A_GAME = 100


@dataclass(frozen=True)
class Find:
    position: Position
    length: int  # the winner's own moves
    solution: Tree

    @property
    def starts_quietly(self) -> bool:
        """Whether the key move threatens nothing at once, which makes it harder to see."""
        return not threatens(self.position, next(iter(self.solution)))


def mine(
    format: Format,
    rng: Random,
    *,
    is_wanted: Callable[[Find], bool] = lambda find: True,
    seconds: float = PROOF_SECONDS,
) -> Iterator[Find | None]:
    """For each game of an endless series, one of its puzzles, or None.

    Playing a game costs more than proving a puzzle, so moves that were not played are tried too.
    """
    players = [Computer(strength, rng=rng) for strength in (Strength.CASUAL, Strength.TACTICAL)]
    while True:
        position, turnings = random_opening(format, 4, rng), []
        while not position.result:
            turnings += [(position, move) for move in position.landings()]
            position = position.play(rng.choices(players, (1, 3))[0].move(position))
        rng.shuffle(turnings)
        candidates = (at.play(move).as_seen() for at, move in turnings[:_TRIES_A_GAME])
        finds = (puzzle_at(each, now() + seconds) for each in candidates)
        yield next(filter(is_wanted, filter(None, finds)), None)


def puzzle_at(position: Position, deadline: float) -> Find | None:
    """A puzzle has one winning move, slow wins counted, and that move is not a forced block."""
    moves, is_random = position.landings(), position.format.gravity is Gravity.RANDOM
    if len(moves) < 3 or winning_moves(position) or blocking_moves(position):
        return None
    try:
        length = _length(position, _LONGEST_UNDER_RANDOM if is_random else LONGEST, deadline)
        if length is None:
            return None
        # Quick wins are cheap to find, so a second one usually saves the search for slow ones.
        for goal in (_goal(position, length + 1), 1):
            wins = (move for move in moves if exact.achieves(position, move, goal, deadline))
            key = next(wins)
            if next(wins, None):
                return None
        solution = _solution(position, length, deadline)
    except OutOfTime:
        return None
    # With only one direction to come, random gravity would play no part.
    is_pointless = is_random and len(solution[key]["ways"]) == 1
    if is_pointless or size_of(solution) > _MOST_BRANCHES:
        return None
    return Find(position, length, solution)


def _goal(position: Position, length: int) -> int:
    return max(best_score(exact.empty_count(position)) - length + 1, 1)


def _wins_within(position: Position, length: int, deadline: float) -> bool:
    goal = _goal(position, length)
    return exact.probe(position, deadline, lucky=position.turn.other)(goal) >= goal


def _length(position: Position, longest: int, deadline: float) -> int | None:
    """The moves that the quickest sure win takes, unless they are more than `longest`."""
    ask = exact.probe(position, deadline, lucky=position.turn.other)
    goals = {length: _goal(position, length) for length in range(1, longest + 1)}
    return next((length for length, goal in goals.items() if ask(goal) >= goal), None)


def _quickest_wins(position: Position, length: int, deadline: float) -> list[Square]:
    goal = _goal(position, length)
    return [move for move in position.landings() if exact.achieves(position, move, goal, deadline)]


def _solution(position: Position, longest: int, deadline: float) -> Tree:
    """A kind direction may leave a quicker win than `longest`, and then only that is accepted."""
    if now() > deadline:
        raise OutOfTime
    length = _length(position, longest, deadline) or longest
    if length == 1:
        return {move: {} for move in winning_moves(position)}
    wins = _quickest_wins(position, length, deadline)
    return {move: _defence(position.play(move), length - 1, deadline) for move in wins}


def _defence(position: Position, longest: int, deadline: float) -> Branch:
    """Black replies before the next direction is drawn, and White after it."""
    branches = []
    for known in each_draw(position):
        reply = _most_stubborn(known, longest, deadline)
        for then in each_draw(known.play(reply)):
            branches.append({"reply": reply, "then": _solution(then, longest, deadline)})
    if position.format.gravity is not Gravity.RANDOM:
        return branches[0]
    return {"ways": dict(zip(possible_after(position.directions), branches, strict=True))}


def _most_stubborn(position: Position, longest: int, deadline: float) -> Square:
    replies = blocking_moves(position) + position.landings()
    for length in range(longest - 1, 0, -1):
        for reply in replies:
            if not _wins_within(position.play(reply), length, deadline):
                return reply
    return replies[0]
