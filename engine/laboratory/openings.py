"""One search for a format's even openings: those tried so far, and how their rounds ended."""

from dataclasses import asdict, dataclass, field
from typing import Any, Self

from engine.laboratory.figures import Figures
from engine.rules.formats import Format
from engine.rules.gravity import Direction
from engine.rules.position import Position, Result
from engine.rules.squares import Square

# After this many rounds, the wins that each side needs for the opening to stay in the running.
# Most openings fall at the first hurdles, so few rounds are spent on them.
HURDLES = {5: 1, 10: 2, 16: 4, 24: 7, 32: 10}
ROUNDS = max(HURDLES)
_MOST_WINS = 19  # for one side, in all those rounds


@dataclass
class Candidate:
    moves: list[Square]
    directions: list[Direction]  # under random gravity, up to that of the first move played
    endings: list[int] = field(default_factory=list)

    def position(self, format: Format) -> Position:
        return Position.after(format, self.moves, self.directions)

    def has_fallen(self, format: Format) -> bool:
        """Whether one side has won too often, or the other can no longer clear some hurdle."""
        figures = Figures(format, self.endings)
        fewer, more = sorted(map(figures.count, (Result.WHITE, Result.BLACK)))
        return more > _MOST_WINS or any(
            fewer + rounds - figures.rounds < wins
            for rounds, wins in HURDLES.items()
            if rounds >= figures.rounds
        )


@dataclass
class OpeningSearch:
    """It ends with enough openings, or when it has made its allowance of moves."""

    format: Format
    wanted: int = 4
    allowance: int = 24_000
    spent: int = 0
    proposals: int = 0
    even: list[Candidate] = field(default_factory=list)
    on_trial: Candidate | None = None
    unfinished: list[Square] = field(default_factory=list)  # the moves so far in its next round

    @classmethod
    def from_json(cls, format: Format, data: dict[str, Any]) -> Self:
        def candidate(kept: dict[str, Any]) -> Candidate:
            directions = list(map(Direction, kept["directions"]))
            return Candidate(kept["moves"], directions, list(kept["endings"]))

        search = cls(format, **data)
        search.even = list(map(candidate, data.get("even", [])))
        search.on_trial = candidate(data["on_trial"]) if search.on_trial else None
        return search

    def to_json(self) -> dict[str, Any]:
        return {name: value for name, value in asdict(self).items() if name != "format"}

    @property
    def openings(self) -> list[Position]:
        return [candidate.position(self.format) for candidate in self.even]

    @property
    def progress(self) -> float:
        return min(max(len(self.even) / self.wanted, self.spent / self.allowance), 1)

    @property
    def is_over(self) -> bool:
        return self.progress == 1 and self.on_trial is None

    def propose(self, opening: Position) -> None:
        if all(opening.pieces != known.pieces for known in self.openings):
            self.on_trial = Candidate(list(opening.moves), list(opening.revealed))

    def record(self, ending: int) -> None:
        assert self.on_trial
        candidate, self.unfinished = self.on_trial, []
        candidate.endings.append(ending)
        if candidate.has_fallen(self.format):
            self.on_trial = None
        elif len(candidate.endings) == ROUNDS:
            self.even.append(candidate)
            self.on_trial = None
