"""What two players agree on before they sit down."""

from dataclasses import dataclass
from typing import Self

from django.utils.translation import pgettext

from engine.rules.formats import Format
from engine.rules.gravity import Direction
from engine.rules.position import Position
from engine.rules.squares import Square
from games.values.clocks import Clock


@dataclass(frozen=True, slots=True)
class Opening:
    """The moves that are given at the start. They belong to neither player."""

    moves: tuple[Square, ...] = ()
    directions: tuple[Direction, ...] = ()  # random gravity's, up to the first free move
    is_even: bool = False

    @classmethod
    def of(cls, position: Position, *, is_even: bool = False) -> Self:
        return cls(position.moves, position.revealed, is_even) if position.ply else cls()

    @property
    def is_chosen(self) -> bool:
        """A position that a person set up, which may favour either side."""
        return bool(self.moves) and not self.is_even

    @property
    def query(self) -> dict[str, str]:
        """As the opening form reads it from a link. An even opening is drawn afresh."""
        if self.is_even:
            return {"even": "on"}
        parts = {"moves": self.moves, "directions": self.directions}
        return {name: ",".join(values) for name, values in parts.items() if values}


EVEN = Opening(is_even=True)  # its moves are drawn as each contest begins


@dataclass(frozen=True, slots=True)
class Terms:
    format: Format
    clock: Clock | None = None
    is_match: bool = False
    is_rated: bool = False
    opening: Opening = Opening()

    @property
    def start(self) -> Position:
        return Position.after(self.format, self.opening.moves, self.opening.directions)

    @property
    def summary(self) -> list[str]:
        """What sets it apart from a plain round, in words."""
        parts = [
            self.clock and self.clock.label,
            self.is_match and pgettext("terms of a round", "match"),
            self.opening.is_even and pgettext("terms of a round", "even opening"),
            self.opening.is_chosen and pgettext("terms of a round", "from a position"),
            self.is_rated and pgettext("terms of a round", "rated"),
        ]
        return [part for part in parts if part]

    @property
    def query(self) -> dict[str, str]:
        """As the terms form reads them, from a link or as its initial values."""
        ticks = {"match": self.is_match, "rated": self.is_rated}
        parts = {
            "format": str(self.format),
            "clock": str(self.clock or ""),
            **self.opening.query,
            **{name: "on" for name, is_ticked in ticks.items() if is_ticked},
        }
        return {name: value for name, value in parts.items() if value}
