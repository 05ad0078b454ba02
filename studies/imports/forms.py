from collections import ChainMap, Counter
from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext, gettext_lazy, ngettext, pgettext

from common.stand_ins import shown_name
from engine.rules.position import Side
from engine.rules.records.game import Game
from games.values import unnamed
from studies.imports.keeping import Choice

_NEITHER = "neither"
_BY_NAME = "name:"


class SideForm(forms.Form):
    """Who the player is in these games: a colour, a name from their records, or nobody."""

    side = forms.ChoiceField(
        label=gettext_lazy("Which side was yours?"),
        help_text=gettext_lazy("Only your own moves count towards your progress and puzzles."),
        error_messages={"required": gettext_lazy("Choose a side, or “Neither”.")},
    )

    def __init__(self, data: Any, games: Sequence[Game]) -> None:
        super().__init__(data)
        self.games = games
        players = [{name.casefold(): name for name in (game.white, game.black)} for game in games]
        spellings = ChainMap(*players)
        names = Counter(spellings[name] for each in players for name in each)
        field = self.fields["side"]
        assert isinstance(field, forms.ChoiceField)
        field.choices = [
            ("", gettext("Choose…")),
            *(_by_name(name, count) for name, count in names.most_common() if name),
            (Side.WHITE, gettext("The first player in every game")),
            (Side.BLACK, gettext("The second player in every game")),
            (_NEITHER, pgettext("which side was yours", "Neither")),
        ]

    def choices(self) -> list[Choice]:
        return [Choice(game, self._side_in(game)) for game in self.games]

    def _side_in(self, game: Game) -> Side | None:
        said = self.cleaned_data["side"].casefold()
        sides = [side for side in Side if said in (side, _BY_NAME + getattr(game, side).casefold())]
        return sides[0] if len(sides) == 1 else None


def _by_name(name: str, count: int) -> tuple[str, str]:
    words = ngettext("%(name)s (%(count)d game)", "%(name)s (%(count)d games)", count)
    return _BY_NAME + name, words % {"name": unnamed.worded(shown_name(name)), "count": count}
