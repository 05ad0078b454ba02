"""What a person has told us beside the text: the game that they chose, and their answers."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from engine.rules.arranging.search import Effort
from engine.rules.codes import Code
from engine.rules.errors import Doubt
from engine.rules.formats import FOUR_IN_A_ROW, Format
from engine.rules.gravity import Gravity

TIC_TAC_TOE = Format(3, 3, 3, Gravity.OFF)
GOMOKU = Format(15, 15, 5, Gravity.OFF)
WELL_KNOWN = (TIC_TAC_TOE, FOUR_IN_A_ROW, GOMOKU)


@dataclass(frozen=True)
class Context:
    format: Format  # applies when the text names none
    answers: Mapping[str, str] = field(default_factory=dict)  # by the question's code
    effort: Effort = field(default_factory=Effort)
    is_named: bool = False  # they gave the format, and did not just leave the one that was shown

    def ask(self, code: Code, answers: Iterable[str], **facts: object) -> str:
        """Their answer. Until they have given one, the reading ends with the question."""
        question = Doubt(code, answers, **facts)
        if self.answers.get(code) not in question.answers:
            raise question
        return self.answers[code]

    def ask_format(self, code: Code, formats: Iterable[Format], **facts: object) -> Format:
        return Format.parse(self.ask(code, map(str, formats), chosen=self.format, **facts))
