"""A long think about one position, in short slices between which other work can be done.

Each slice tries to finish one more pass of the search. What an unfinished pass has found stays in
the search's table, so the next slice soon gets back to where that one stopped.
"""

import threading
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from engine import exact
from engine.coaching.analysis import Analyst
from engine.coaching.lines import Guide
from engine.coaching.values import Value
from engine.compiled.machine import now
from engine.models import AnyModel
from engine.models.lines import LineModel
from engine.models.patterns import PatternModel
from engine.patterns.searcher import GuidedSearcher
from engine.rules.position import Position
from engine.rules.squares import Square
from engine.rules.threats import winning_moves
from engine.search.limits import Estimate, Limits
from engine.searcher import Searcher

_ESTIMATED_PLIES = 8  # of a line that proves nothing
_REPLY_SECONDS = 0.025


@dataclass(frozen=True, slots=True)
class Thought:
    line: tuple[Square, ...] = ()  # the best move and what follows, while gravity is known
    value: Value = Value(0)  # noqa: RUF009
    depth: int = 0  # of the last pass that was finished
    seconds: float = 0
    is_final: bool = False  # more time would not change the move

    def to_json(self) -> dict[str, Any]:
        return {
            "line": list(self.line),
            "value": self.value.to_json(),
            "depth": self.depth,
            "seconds": self.seconds,
            "is_final": self.is_final,
        }

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        line, value = tuple(data["line"]), Value.from_json(data["value"])
        return cls(line, value, data["depth"], data["seconds"], data["is_final"])


def think_on(analyst: Analyst, position: Position, thought: Thought) -> Thought:
    """One slice: a search of the analyst's `seconds`, and then a moment to follow its line."""
    position, started = position.as_seen(), now()
    if proved := analyst.proved_best(position):
        guide = Guide(analyst, position, analyst.seconds)
        line = _followed(position, proved[0], guide.reply, position.format.area, analyst.seconds)
        thought = replace(thought, line=line, value=proved[1], is_final=True)
    else:
        thought = _deepened(analyst, position, thought, started + analyst.seconds)
    return replace(thought, seconds=thought.seconds + now() - started)


def _deepened(analyst: Analyst, position: Position, thought: Thought, deadline: float) -> Thought:
    depth, found, deepest = thought.depth, None, 2 * exact.empty_count(position)
    while depth < deepest and not (found and _is_proof(found)):
        deeper = _search(position, analyst.model, Limits(deadline, depth=depth + 1))
        if now() >= deadline and depth and not _is_proof(deeper):
            break
        depth, found = depth + 1, deeper
    if found is None:
        return thought

    def reply(later: Position) -> Square:
        if wins := winning_moves(later):
            return wins[0]
        return _search(later, analyst.model, Limits(now() + _REPLY_SECONDS)).move

    plies = position.format.area if _is_proof(found) else _ESTIMATED_PLIES
    line = _followed(position, found.move, reply, plies, analyst.seconds)
    is_final = _is_proof(found) or depth == deepest
    return Thought(line, analyst.valued(position, found), depth, thought.seconds, is_final)


def _followed(
    start: Position, first: Square, reply: Callable[[Position], Square], plies: int, seconds: float
) -> tuple[Square, ...]:
    position, deadline = start.play(first), now() + seconds
    while position.ply - start.ply < plies and now() < deadline:
        if position.result or position.needs_direction:
            break
        position = position.play(reply(position))
    return position.landed[start.ply :]


def _is_proof(estimate: Estimate) -> bool:
    return estimate.is_win or estimate.is_loss


def _search(position: Position, model: AnyModel | None, limits: Limits) -> Estimate:
    return _desk.searcher.best(position, dict.fromkeys(position.landings(), 0), model, limits)


def _salt(position: Position, model: AnyModel | None) -> int:
    """A search empties its table by changing its salt. These have one for each game and model."""
    return abs(hash((position.format, id(model))))


class _KeepingGuidedSearcher(GuidedSearcher):
    def load(self, position: Position, model: PatternModel) -> int:
        phase = super().load(position, model)
        self.work["salt"] = _salt(position, model)
        return phase


class _KeepingSearcher(Searcher):
    @cached_property
    def guided(self) -> GuidedSearcher:
        return _KeepingGuidedSearcher()

    def load(self, position: Position, model: LineModel | None, limits: Limits) -> int:
        phase = super().load(position, model, limits)
        self.work["salt"] = _salt(position, model)
        return phase


class _Desk(threading.local):
    """Apart from the workbench, so that hints between two slices leave its tables alone."""

    @cached_property
    def searcher(self) -> Searcher:
        return _KeepingSearcher()


_desk = _Desk()
