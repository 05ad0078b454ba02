"""Playing the rounds that a test still needs, a little at a time."""

import math
import time
from collections.abc import Callable

from engine.laboratory import players
from engine.laboratory.figures import ending_of
from engine.laboratory.findings import Findings, Lineup
from engine.models import AnyModel
from engine.rules.formats import Format
from engine.rules.position import Position

_LEVELS = {
    Lineup.BEGINNERS: (players.BEGINNER, players.BEGINNER),
    Lineup.EXPERTS: (players.EXPERT, players.EXPERT),
    Lineup.UNEQUAL: (players.EXPERT, players.GOOD_PLAYER),
}


def carry_on(
    findings: Findings, model_for: Callable[[Format], AnyModel | None], seconds: float = math.inf
) -> None:
    """Add to the findings until they are complete or the time is up, even in mid-round."""
    deadline, models = time.monotonic() + seconds, {}
    while run := findings.next_run:
        if run.format not in models:
            models[run.format] = model_for(run.format)
        number = len(run.endings)
        seed = f"{run.format} {run.lineup} {number}"
        position = players.resume(Position(run.format), seed, findings.unfinished)
        while not position.result:
            level = _LEVELS[run.lineup][(number + position.ply) % 2]  # they take turns to start
            position = players.advance(position, level, models[run.format], seed)
            if not position.result and time.monotonic() >= deadline:
                findings.unfinished = list(position.moves)
                return
        findings.record(run, ending_of(position))
