"""What a coach has to say, as facts. Each remark is one sentence's worth, in no language."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any

from engine.coaching.reasons.codes import WITHIN_SIGHT, Code, Reason
from engine.rules.position import Side


class Voice(StrEnum):
    """How a reason's moves are tied to what has been said before."""

    OWN = auto()  # the move in question does it
    LETS = auto()  # the move in question allows it
    THEN = auto()  # it follows at once
    LATER = auto()  # it follows after best play


class Point(StrEnum):
    """What can be said beside the reasons. Each comment says what a note's `moves` are."""

    # Of a better move: that move.
    WOULD_HAVE_WON = auto()
    WOULD_HAVE_DRAWN = auto()
    WOULD_HAVE_LASTED = auto()
    SEEMS_TO_LAST = auto()
    LOOKS_BETTER = auto()

    # Of the quiet start of a plan: the winner's first move.
    LETS_TAKE = auto()
    CAN_TAKE = auto()
    LONG_FIGHT = auto()

    # Of an error by a side that was lost from the start, from a set-up, or since some move: none.
    EASED_FROM_START = auto()
    EASED_FROM_SET_UP = auto()
    EASED = auto()
    SHORTENED_FROM_START = auto()
    SHORTENED_FROM_SET_UP = auto()
    SHORTENED = auto()

    # In a hint.
    ALL_LOSE = auto()
    ALL_LOSE_SOONER = auto()
    TRAP = auto()  # the natural move that loses
    WAITING_MOVE = auto()

    # Of a whole round. Moves are numbered, as in "2… e2".
    NO_MOVES = auto()
    STOPPED_WINNING = auto()
    STOPPED_DRAWING = auto()
    STOPPED_UNPROVED = auto()
    LOST_FROM_START = auto()
    LOST_FROM_SET_UP = auto()
    BECAME_EASIER = auto()
    NO_LONGER_DEFENCE = auto()
    NO_LOSING_MOVE = auto()
    LAST_CHANCE = auto()  # the decisive move
    LIKELY_LAST_CHANCE = auto()
    LAST_CHANCE_AND_LESSON = auto()  # the decisive move, and the turning point
    LIKELY_LAST_CHANCE_AND_LESSON = auto()
    LAST_MISSED_WIN = auto()  # that move
    NO_WIN_MISSED = auto()
    NO_MISSED_WIN_FOUND = auto()


@dataclass(frozen=True, slots=True)
class Told:
    reason: Reason
    voice: Voice = Voice.OWN

    def to_json(self) -> dict[str, Any]:
        return {"reason": self.reason.to_json(), "voice": self.voice}


@dataclass(frozen=True, slots=True)
class Note:
    point: Point
    side: Side | None = None  # whom it is about
    moves: tuple[str, ...] = ()

    def to_json(self) -> dict[str, Any]:
        return {"point": self.point, "side": self.side, "moves": list(self.moves)}


Remark = Told | Note


def remark_from_json(data: dict[str, Any]) -> Remark:
    if "reason" in data:
        return Told(Reason.from_json(data["reason"]), Voice(data["voice"]))
    side = Side(data["side"]) if data["side"] else None
    return Note(Point(data["point"]), side, tuple(data["moves"]))


def tell(reasons: Sequence[Reason], voice: Voice = Voice.OWN) -> list[Remark]:
    """`voice` is for the first step of a plan. Each later one follows from the step before."""
    said: list[Remark] = []
    for index, reason in enumerate(reasons):
        before = reasons[index - 1].code if index else None
        if reason.code is Code.BUILD_UP:
            said += _build_up(reason, voice)
        elif before in (Code.BUILD_UP, Code.THREAT) and reason.code is not Code.FORCING_SEQUENCE:
            said.append(Told(reason, Voice.LATER))
        else:
            said.append(Told(reason, Voice.THEN if before is Code.FORCING_SEQUENCE else voice))
    return said


def _build_up(reason: Reason, voice: Voice) -> list[Note]:
    start = Point.LETS_TAKE if voice is Voice.LETS else Point.CAN_TAKE
    said = [] if voice is Voice.OWN else [Note(start, reason.side, reason.moves[:1])]
    return said if reason.counts[0] <= WITHIN_SIGHT else [*said, Note(Point.LONG_FIGHT)]
