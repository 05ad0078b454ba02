"""What the rules refuse, in the reader's language."""

from engine.rules.errors import RulesError


def worded(error: RulesError) -> str:
    return str(error)


def explained(error: RulesError) -> str:
    """For someone who gave many moves at once."""
    return error.explained
