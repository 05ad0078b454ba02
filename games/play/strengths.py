"""What a player may ask to play against: a named strength, “My level”, or a level by number."""

from typing import Any

from django import forms

from accounts.models import Player
from engine.opponent.levels import LEVELS
from engine.opponent.strengths import Strength
from engine.rules.formats import Format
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


def round_fields(choice: str, player: Player | None, format: Format | str) -> dict[str, Any]:
    """A round has a `strength` if its level has a name, and a `level` unless chosen by name."""
    if choice in list(Strength):
        return {"strength": Strength(choice), "level": None, "is_my_level": False}
    level = LEVELS[SEAT.level_for(player, format) if choice == MY_LEVEL else int(choice)]
    return {
        "strength": level.strength or "",
        "level": level.number,
        "is_my_level": choice == MY_LEVEL,
    }
