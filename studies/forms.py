from typing import Any

from django import forms

from engine.rules import transcript
from engine.rules.errors import RulesError
from engine.rules.formats import FOUR_IN_A_ROW, Format
from engine.rules.notation import MAX_TEXT


class ImportForm(forms.Form):
    format = forms.CharField(
        required=False,
        help_text="Such as 7x6-4-down. An exported round names its own.",
        widget=forms.TextInput({"list": "preset-formats", "autocomplete": "off"}),
    )
    text = forms.CharField(
        label="Moves, or an exported round",
        required=False,
        help_text=f"Column digits or squares, as text or JSON. Up to {MAX_TEXT:,} characters.",
        widget=forms.Textarea({"rows": 4, "spellcheck": "false"}),
    )

    def clean_format(self) -> Format:
        try:
            return Format.parse(self.cleaned_data["format"] or str(FOUR_IN_A_ROW))
        except RulesError as error:
            raise forms.ValidationError(str(error)) from None

    def clean(self) -> dict[str, Any]:
        format, text = self.cleaned_data.get("format"), self.cleaned_data.get("text")
        try:
            self.position = transcript.read(text, format) if format and text else None
        except RulesError as error:
            self.add_error("text", error.explained)
        return self.cleaned_data
