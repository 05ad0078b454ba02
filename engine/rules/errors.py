"""What the engine says about bad input: a code with facts, which `str` puts into English."""

from collections.abc import Iterable

from engine.rules.codes import Code
from engine.rules.sentences.entries import gettext_noop
from engine.rules.sentences.filling import Language

# Translators: "ply" counts the moves of both sides, and "reason" is a whole sentence.
_AT_A_MOVE = gettext_noop("Move %(ply)d: %(reason)s")


class RulesError(ValueError):
    """Input that the rules refuse.

    What only a command or a protocol can say is never translated, and gives its English as `code`.
    """

    def __init__(self, code: Code | str, **facts: object) -> None:
        super().__init__(code)
        self.code, self.facts = code, facts

    def __str__(self) -> str:
        return self.worded_in(Language())

    @property
    def explained(self) -> str:
        return self.explained_in(Language())

    def worded_in(self, language: Language) -> str:
        return language.say(self.code, self.facts) if isinstance(self.code, Code) else self.code

    def explained_in(self, language: Language) -> str:
        """For someone who gave many moves at once."""
        return self.worded_in(language)


class FormatError(RulesError):
    """An impossible format. `field` names the part at fault, when there is one."""

    def __init__(self, code: Code, field: str | None = None, **facts: object) -> None:
        super().__init__(code, **facts)
        self.field = field


class IllegalMove(RulesError):
    """A refused move. `ply` counts from 1."""

    def __init__(self, code: Code, ply: int, **facts: object) -> None:
        super().__init__(code, **facts)
        self.ply = ply

    def explained_in(self, language: Language) -> str:
        return language.sentence(_AT_A_MOVE) % {"ply": self.ply, "reason": self.worded_in(language)}


class Doubt(RulesError):
    """Why a text or a position gives no game yet.

    With `answers` it is a question, and reading again with one of them settles it.
    """

    code: Code

    def __init__(self, code: Code, answers: Iterable[str] = (), **facts: object) -> None:
        super().__init__(code, **facts)
        self.answers = tuple(dict.fromkeys(answers))
