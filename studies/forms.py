import re
from random import Random
from typing import Any

from django import forms
from django.utils.translation import gettext

from accounts.models import Player
from common.refusals import Forbidden
from engine.rules import transcript
from engine.rules.errors import RulesError
from engine.rules.formats import FOUR_IN_A_ROW, Format
from engine.rules.notation import MAX_TEXT
from engine.rules.position import Position
from engine.rules.records import addresses
from engine.rules.records.tree import Tree
from games.models import Round
from games.play import records

_LINK_TO_A_ROUND = re.compile(r"\S{0,200}/(?:rounds|review)/([-\w]+)(?:[/?#]\S{0,60})?")
_LINK_TO_A_ROOM = re.compile(r"\S{0,200}/r/(\w+)(?:[/?#]\S{0,200})?")


class ImportForm(forms.Form):
    format = forms.CharField(
        required=False,
        help_text="Such as 7x6-4-down. An exported round names its own.",
        widget=forms.TextInput({"list": "preset-formats", "autocomplete": "off"}),
    )
    text = forms.CharField(
        label="Moves, or an exported round",
        required=False,
        help_text="Columns such as 4453, squares such as d1 d2, a link to a game, JSON or SGF. "
        f"Up to {MAX_TEXT:,} characters. Leave it empty for an empty board.",
        widget=forms.Textarea({"rows": 4, "spellcheck": "false"}),
    )

    def __init__(self, *args: Any, player: Player | None = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.player = player

    def clean_format(self) -> Format:
        try:
            return Format.parse(self.cleaned_data["format"] or str(FOUR_IN_A_ROW))
        except RulesError as error:
            raise forms.ValidationError(str(error)) from None

    def clean(self) -> dict[str, Any]:
        if format := self.cleaned_data.get("format"):
            try:
                self.tree = _read(self.cleaned_data.get("text", ""), format, self.player)
                addresses.query_of(self.tree)  # the board keeps its lines in its address
            except RulesError as error:
                self.add_error("text", error.explained)
            except Forbidden as refusal:
                self.add_error("text", str(refusal))
        return self.cleaned_data


def _read(text: str, format: Format, player: Player | None) -> Tree:
    if not text:
        return Tree.of(Position(format).with_next_direction(Random()))
    if round := _linked_round(text, player):
        records.require_released(round)
        return Tree.of(round.position.as_seen())
    return transcript.read_tree(text, format)


def _linked_round(text: str, player: Player | None) -> Round | None:
    if link := _LINK_TO_A_ROUND.fullmatch(text):
        return Round.objects.filter(pk=link[1]).first()
    if not (link := _LINK_TO_A_ROOM.fullmatch(text)):
        return None
    # Only among their own, so that the answer never tells whether a code is in use.
    if player and (
        own := Round.objects.played_by(player).filter(room_code=link[1].upper()).first()
    ):
        return own
    raise Forbidden(
        gettext(
            "A room’s link works only for someone who has played there. "
            "Paste the round’s own link, or its moves."
        )
    )
