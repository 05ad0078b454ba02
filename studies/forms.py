import re
from random import Random
from typing import Any

from django import forms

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

    def clean_format(self) -> Format:
        try:
            return Format.parse(self.cleaned_data["format"] or str(FOUR_IN_A_ROW))
        except RulesError as error:
            raise forms.ValidationError(str(error)) from None

    def clean(self) -> dict[str, Any]:
        if format := self.cleaned_data.get("format"):
            try:
                self.tree = _read(self.cleaned_data.get("text", ""), format)
                addresses.query_of(self.tree)  # the board keeps its lines in its address
            except RulesError as error:
                self.add_error("text", error.explained)
            except Forbidden as refusal:
                self.add_error("text", str(refusal))
        return self.cleaned_data


def _read(text: str, format: Format) -> Tree:
    if not text:
        return Tree.of(Position(format).with_next_direction(Random()))
    link = _LINK_TO_A_ROUND.fullmatch(text)
    if link and (round := Round.objects.filter(pk=link[1]).first()):
        records.require_released(round)
        return Tree.of(round.position.as_seen())
    return transcript.read_tree(text, format)
