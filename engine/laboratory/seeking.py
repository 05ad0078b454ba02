"""Looking for even openings, a little at a time: the search proposes, and play-outs decide."""

import math
import time
from random import Random

from engine import workbench
from engine.laboratory import players
from engine.laboratory.figures import ending_of
from engine.laboratory.openings import OpeningSearch
from engine.models import AnyModel
from engine.opponent.sight import completions
from engine.rules.formats import Format
from engine.rules.position import Position
from engine.search.limits import Limits

_GIVEN_MOVES = (4, 6)  # an even number, so that White still moves first
# The most level of this many random moves is given. Lanes are few, and all of them would always
# give the same opening.
_SQUARES_DRAWN, _LANES_DRAWN = 8, 3
_LOOK = Limits(depth=4, nodes=4_000)
_CLOSER_LOOK = Limits(nodes=10_000)
_COST_OF_A_PROPOSAL = 30  # in moves
_LOOKS_LEVEL = 0.2  # where 1 is a certain win


def carry_on(search: OpeningSearch, model: AnyModel | None, seconds: float = math.inf) -> None:
    """Add to the search until it is over or the time is up, even in mid-round."""
    format, deadline = search.format, time.monotonic() + seconds
    while not search.is_over:
        if candidate := search.on_trial:
            seed = f"{format} opening {search.proposals} {len(candidate.endings)}"
            position = players.resume(candidate.position(format), seed, search.unfinished)
            position = players.advance(position, players.EXPERT, model, seed)
            search.spent += 1
            search.unfinished = list(position.moves[len(candidate.moves) :])
            if position.result:
                search.record(ending_of(position))
        else:
            search.proposals += 1
            search.spent += _COST_OF_A_PROPOSAL
            if opening := _proposal(format, model, Random(f"{format} {search.proposals}")):
                search.propose(opening)
        if time.monotonic() >= deadline:
            return


def _proposal(format: Format, model: AnyModel | None, rng: Random) -> Position | None:
    """A quiet position that looks level. Aiming at that with each move holds the leader back."""
    searcher, position = workbench.searcher(), Position(format).with_next_direction(rng)
    drawn = _LANES_DRAWN if format.gravity.is_fixed else _SQUARES_DRAWN
    for _ in range(rng.choice(_GIVEN_MOVES)):
        moves = position.landings()
        rated = searcher.rate(position, rng.sample(moves, min(drawn, len(moves))), model, _LOOK)
        position = position.play(min(rated, key=lambda estimate: abs(estimate.score)).move)
        position = position.with_next_direction(rng)
        if completions(position, position.turn.other):
            return None
    best = searcher.best(position, dict.fromkeys(position.landings(), 0), model, _CLOSER_LOOK)
    return position if abs(best.expectation) <= _LOOKS_LEVEL else None
