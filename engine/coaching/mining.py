"""Finding "win in N" puzzles in self-play, and proving them.

Under random gravity a win counts only if it comes whatever directions are drawn.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random

from engine import exact, workbench
from engine.coaching.analysis import busiest_first
from engine.coaching.lines import goal_of
from engine.coaching.solutions import Branch, Tree, each_draw, forks, is_small, size_of
from engine.coaching.themes import threatens
from engine.compiled.machine import now
from engine.opponent.computer import Computer
from engine.opponent.sparring import random_opening
from engine.opponent.strengths import Strength
from engine.rules.formats import Format
from engine.rules.gravity import Gravity
from engine.rules.position import Position
from engine.rules.squares import Square
from engine.rules.threats import blocking_moves, winning_moves
from engine.search.limits import Limits
from engine.solver.scores import OutOfTime

# For a proof. It is short on a small board, because the tests prove all of those puzzles again.
_SMALL_SECONDS, _LARGE_SECONDS = 0.05, 2.0
_LONGEST = 6
_LONGEST_IF_WIDE = 4  # with gravity off on a large board, or random, each move more costs too much
_MOST_BRANCHES = 40
_TRIES_A_GAME = 100
_LAST_PLIES, _BUSY_MOVES = 8, 4
_GLANCE = Limits(nodes=1500)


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
    seconds: float | None = None,
) -> Iterator[Find | None]:
    """For each game of an endless series, one of its puzzles, or None.

    Playing a game costs more than proving a puzzle, so moves that were not played are tried too.
    """
    players = [Computer(strength, rng=rng) for strength in (Strength.CASUAL, Strength.TACTICAL)]
    seconds = seconds or (_SMALL_SECONDS if is_small(format) else _LARGE_SECONDS)
    while True:
        game = [random_opening(format, 4, rng)]
        while not (position := game[-1]).result:
            game.append(position.play(rng.choices(players, (1, 3))[0].move(position)))
        if is_small(format):
            turnings = [(at, move) for at in game for move in at.landings()]
        else:  # a short win is rare until the end is near, and needs a sensible move before it
            last = game[-_LAST_PLIES - 3 : -3]
            turnings = [(at, move) for at in last for move in busiest_first(at)[:_BUSY_MOVES]]
        rng.shuffle(turnings)
        candidates = (at.play(move).as_seen() for at, move in turnings[:_TRIES_A_GAME])
        finds = (puzzle_at(each, now() + seconds, is_wanted) for each in candidates)
        yield next(filter(None, finds), None)


def puzzle_at(
    position: Position, deadline: float, is_wanted: Callable[[Find], bool]
) -> Find | None:
    """One move wins soonest, and is no forced block. On a small board no other wins at all."""
    moves = position.landings()
    if len(moves) < 3 or winning_moves(position) or blocking_moves(position):
        return None
    try:
        length = _length(position, _longest_worth_seeking(position), deadline)
        if length is None:
            return None
        # Quick wins are cheap to find, so a second one usually saves the search for slow ones.
        slow = [goal_of(position, length + 1), 1] if is_small(position.format) else []
        for goal in (goal_of(position, length), *slow):
            wins = (move for move in moves if exact.achieves(position, move, goal, deadline))
            if not is_wanted(Find(position, length, {next(wins): {}})) or next(wins, None):
                return None
        solution = _solution(position, length, deadline)
    except OutOfTime:
        return None
    # With only one line to learn, random gravity would play no part.
    is_pointless = position.format.gravity is Gravity.RANDOM and not forks(solution)
    if is_pointless or size_of(solution) > _MOST_BRANCHES:
        return None
    return Find(position, length, solution)


def _longest_worth_seeking(position: Position) -> int:
    """On a large board it is costly to prove that there is no win, so a search looks first."""
    format = position.format
    is_wide = format.gravity is Gravity.RANDOM
    if is_small(format):
        return _LONGEST_IF_WIDE if is_wide else _LONGEST
    seen = workbench.searcher().best(position, dict.fromkeys(position.landings(), 0), None, _GLANCE)
    moves = (seen.final_ply - position.ply + 1) // 2 if seen.is_win else 0
    longest = _LONGEST_IF_WIDE if is_wide or format.gravity is Gravity.OFF else _LONGEST
    return moves if moves <= longest else 0


def _wins_within(position: Position, length: int, deadline: float) -> bool:
    goal = goal_of(position, length)
    return exact.probe(position, deadline, lucky=position.turn.other)(goal) >= goal


def _length(position: Position, longest: int, deadline: float) -> int | None:
    """The moves that the quickest sure win takes, unless they are more than `longest`."""
    ask = exact.probe(position, deadline, lucky=position.turn.other)
    goals = {length: goal_of(position, length) for length in range(1, longest + 1)}
    return next((length for length, goal in goals.items() if ask(goal) >= goal), None)


def _quickest_wins(position: Position, length: int, deadline: float) -> list[Square]:
    goal = goal_of(position, length)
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
    """A direction may be drawn before the reply, after it, or not at all."""
    branches = {}
    for known in each_draw(position):
        reply = _most_stubborn(known, longest, deadline)
        for then in each_draw(known.play(reply)):
            drawn = "".join(then.directions[len(position.directions) :])
            branches[drawn] = {"reply": reply, "then": _solution(then, longest, deadline)}
    return branches.get("") or {"ways": branches}


def _most_stubborn(position: Position, longest: int, deadline: float) -> Square:
    replies = blocking_moves(position) + busiest_first(position)
    for length in range(longest - 1, 0, -1):
        for reply in replies:
            if not _wins_within(position.play(reply), length, deadline):
                return reply
    return replies[0]
