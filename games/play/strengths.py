"""What a player may ask to play against: a named strength, “My level”, or a level by number."""

from django import forms

from engine.opponent.levels import LEVELS
from engine.opponent.strengths import Strength
from engine.rules.formats import Format
from games.models import Round
from games.models.play import choices_of
from games.play.computer_seat import SEAT

MY_LEVEL = "mine"


def strength_field() -> forms.ChoiceField:
    numbers = choices_of(map(str, LEVELS))
    return forms.ChoiceField(  # type: ignore[call-arg]  # the stubs lack template_name
        label="Strength",
        initial=str(Strength.TACTICAL),
        choices=[*choices_of(Strength), (MY_LEVEL, "My level"), *numbers],
        widget=forms.RadioSelect,
        template_name="games/strength_field.html",
    )


def choose(round: Round, choice: str, format: Format) -> None:
    """A round has a `strength` if its level has a name, and a `level` unless chosen by name."""
    round.is_my_level = choice == MY_LEVEL
    if choice in list(Strength):
        round.strength = Strength(choice)
    else:
        level = LEVELS[SEAT.level_for(round.owner, format) if round.is_my_level else int(choice)]
        round.strength, round.level = level.strength or "", level.number
