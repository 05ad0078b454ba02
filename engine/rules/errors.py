"""What the engine says about bad input."""


class RulesError(ValueError):
    """Input that the rules refuse. The message is written for a player."""

    @property
    def explained(self) -> str:
        """The message for someone who gave many moves at once."""
        return str(self)


class FormatError(RulesError):
    """An impossible format. `field` names the part at fault, when there is one."""

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.field = field


class IllegalMove(RulesError):
    """A refused move. `ply` counts from 1."""

    def __init__(self, message: str, ply: int) -> None:
        super().__init__(message)
        self.ply = ply

    @property
    def explained(self) -> str:
        return f"Move {self.ply}: {self}"
