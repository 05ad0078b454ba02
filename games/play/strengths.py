"""What a player may ask to play against: a named strength, “My level”, or a level by number."""

from engine.opponent.levels import LEVELS, level_of
from engine.opponent.strengths import Strength
from engine.rules.formats import Format
from games.formats.levels import MY_LEVEL
from games.models import Round
from games.play.computer_seat import SEAT


def choose(round: Round, choice: str, format: Format) -> None:
    """A round has a `strength` if its level has a name, and a `level` unless chosen by name."""
    round.is_my_level = choice == MY_LEVEL
    if choice in list(Strength):
        round.strength = Strength(choice)
    else:
        level = LEVELS[SEAT.level_for(round.owner, format) if round.is_my_level else int(choice)]
        round.strength, round.level = level.strength or "", level.number


def number_of(choice: str) -> int:
    """The level that a strength's name or a level's number stands for."""
    return level_of(Strength(choice)).number if choice in list(Strength) else int(choice)
