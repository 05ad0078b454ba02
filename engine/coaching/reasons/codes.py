"""A reason is a code with squares. The site turns it into a sentence."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from enum import StrEnum
from typing import Any, Self

from engine.rules.gravity import Direction
from engine.rules.position import Side
from engine.rules.squares import Square

WITHIN_SIGHT = 2  # quiet moves: a plan that needs more is more than a learner could have seen


class Code(StrEnum):
    """Each comment says what a reason's `squares` are. Stored reviews hold these values."""

    # What a move does at once.
    COMPLETES_LINE = "completes_line"  # the move
    BLOCKS = "blocks"  # the move
    MISSED_WIN = "missed_win"  # where the mover could have won
    MISSED_BLOCK = "missed_block"  # where the opponent wins now
    ONE_OF_TWO = "one_of_two"  # the threat that was blocked, and the one that remains
    SUPPORTS = "supports"  # the opponent's winning square, on which a piece can now stop
    GRAVITY_TURNS = "gravity_turns"  # the opponent's winning square, which the turn opens
    SPOILS_THREAT = "spoils_threat"  # the mover's winning square, which the opponent can now fill

    # How a won game is finished.
    DOUBLE_THREAT = "double_threat"  # two winning squares
    STACKED_THREATS = "stacked_threats"  # the square to block, and the one that this supports
    NEXT_DIRECTION = "next_direction"  # a winning square that only the attacker can reach in time
    ODD_THREAT = "odd_threat"  # White's winning square, and the one beneath it
    EVEN_THREAT = "even_threat"  # Black's winning square, and the one beneath it
    ZUGZWANG = "zugzwang"  # a winning square, and the one beneath it, whatever their rows

    # What leads up to the finish.
    FORCING_SEQUENCE = "forcing_sequence"  # the squares that the defender has to block, in order
    FORK = "fork"  # two squares, on different lines, that would each make a double threat
    THREAT = "threat"  # a winning square
    BUILD_UP = "build_up"  # none: the win starts quietly, and `counts` says for how many moves
    AS_GRAVITY_FALLS = "as_gravity_falls"  # none: the line supposes these random `directions`

    # What can be said when no finish is in sight.
    TAKES_FIRST = "takes_first"  # a square that the opponent's win needs
    OPEN_LINES = "open_lines"  # a square, and perhaps a poorer one to compare it with


@dataclass(frozen=True, slots=True)
class Reason:
    code: Code
    side: Side  # whose threat, win or move it is
    squares: tuple[Square, ...] = ()
    moves: tuple[Square, ...] = ()  # by `side`, to bring it about; none if it is there already
    run: tuple[Square, ...] = ()  # the line that `side` is making, from end to end
    directions: tuple[Direction, ...] = ()  # those that bring the square within reach
    is_chance: bool = False  # random gravity may turn another way
    counts: tuple[int, ...] = ()  # of open lines, quiet moves, or squares left in the other lanes

    def to_json(self) -> dict[str, Any]:
        return {name: value for name, value in asdict(self).items() if value}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        return cls(
            Code(data["code"]),
            Side(data["side"]),
            tuple(data.get("squares", ())),
            tuple(data.get("moves", ())),
            tuple(data.get("run", ())),
            tuple(map(Direction, data.get("directions", ()))),
            data.get("is_chance", False),
            tuple(data.get("counts", ())),
        )


def find(reasons: Iterable[Reason], *codes: Code) -> Reason | None:
    return next((reason for reason in reasons if reason.code in codes), None)
