"""What a manager's INFO lines ask for: time, memory and the rule."""

import math
import re
from dataclasses import dataclass

from common.quoting import quoted
from engine.opponent.computer import THINKING_SECONDS
from engine.rules.errors import RulesError

MEMORY_NEEDED = 320 * 2**20  # mostly Python and the compiler, so smaller tables would not help

_MOVES_TO_PLAN_FOR = 20  # of the time that is left for the whole game
_MARGIN = 0.005  # seconds of each turn that are kept for answering
_AT_ONCE = 0.001


@dataclass
class Terms:
    turn: float = THINKING_SECONDS
    game: float | None = None  # seconds, once the manager has said
    left: float = math.inf
    memory: float = math.inf
    rule: str = "0"

    def note(self, line: str) -> None:
        """The protocol wants anything unknown ignored, and no complaint until a move is due."""
        key, _, value = " ".join(line.lower().split()).partition(" ")
        if key == "rule":
            self.rule = value
        elif re.fullmatch(r"-?[0-9]{1,20}", value):
            self._note_number(key, int(value))

    def _note_number(self, key: str, number: int) -> None:
        match key:
            case "timeout_turn":
                self.turn = number / 1000
            case "timeout_match":
                self.game = self.left = number / 1000 or math.inf
            case "time_left" if self.game != math.inf:
                self.left = number / 1000
            case "max_memory":
                self.memory = number or math.inf

    def start_again(self) -> None:
        self.left = self.game or self.left

    @property
    def seconds(self) -> float:
        """For the next move."""
        return max(min(self.turn, self.left / _MOVES_TO_PLAN_FOR) - _MARGIN, _AT_ONCE)

    def require_playable(self) -> None:
        if not re.fullmatch("0+", self.rule):
            raise RulesError(f"Only freestyle, rule 0, is played, and not {quoted(self.rule)}.")
        if self.memory < MEMORY_NEEDED:
            raise RulesError(f"A max_memory of {self.memory} is too small. Give {MEMORY_NEEDED}.")
