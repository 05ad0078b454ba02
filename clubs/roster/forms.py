from typing import Any

from django import forms
from django.conf import settings
from django.utils.translation import gettext, gettext_lazy

from accounts.models import Player
from clubs.models.roster import MAX_CLUB_NAME_LENGTH
from clubs.roster.lists import reading
from common.names import NameField, PersonNameField
from common.refusals import Refusal
from common.wording import aside
from engine.rules.formats import FOUR_IN_A_ROW, Format
from games.formats import catalog, saved_games


def _languages() -> list[tuple[str, str]]:
    return [("", gettext("Each browser’s own")), *settings.LANGUAGES]


class ClubForm(forms.Form):
    name = NameField(label=gettext_lazy("Club name"), max_length=MAX_CLUB_NAME_LENGTH)
    format = forms.ChoiceField(
        label=gettext_lazy("Usual game"),
        required=False,
        help_text=gettext_lazy("For challenges. Events and homework can use any game."),
    )
    language = forms.ChoiceField(
        label=gettext_lazy("Language"),
        choices=_languages,
        required=False,
        help_text=gettext_lazy("For members with a card, until they choose their own."),
    )

    def __init__(
        self, data: Any, coach: Player, name: str = "", format: str = "", language: str = ""
    ) -> None:
        usual = Format.parse(format) if format else FOUR_IN_A_ROW
        super().__init__(data, initial={"name": name, "format": str(usual), "language": language})
        games = (catalog.named_format(usual), *catalog.PRESETS, *saved_games.of(coach))
        labels = {str(game.format): f"{game.name}{aside(game.summary)}" for game in games}
        self.fields["format"].choices = labels  # type: ignore[attr-defined]

    def clean_format(self) -> str:
        return str(self.cleaned_data["format"] or self.initial["format"])


class CoachForm(forms.Form):
    email = forms.EmailField(
        label=gettext_lazy("Their account’s email"),
        widget=forms.EmailInput({"autocomplete": "off"}),
    )


class ListForm(forms.Form):
    text = forms.CharField(
        label=gettext_lazy("Names"),
        required=False,
        strip=False,
        help_text=gettext_lazy("One on each line, or pasted from a spreadsheet."),
        widget=forms.Textarea({"rows": 6, "autocomplete": "off", "spellcheck": "false"}),
    )
    file = forms.FileField(
        label=gettext_lazy("Or a CSV file"),
        required=False,
        help_text=gettext_lazy("Only the names in it are kept."),
        widget=forms.FileInput({"accept": ".csv,.tsv,.txt,text/csv,text/plain"}),
    )
    is_unicode = True

    def clean(self) -> dict[str, Any]:
        """Leaves the list in `text`, wherever it came from."""
        data = self.cleaned_data
        if self.errors:
            return data
        if data["file"] and data["text"].strip():
            raise forms.ValidationError(
                gettext(
                    "There are names in the box and a file. Empty the box, or leave the file out."
                )
            )
        if data["file"]:
            try:
                data["text"], self.is_unicode = reading.decode(data["file"].read())
            except Refusal as refusal:
                raise forms.ValidationError({"file": str(refusal)}) from None
        elif not data["text"].strip():
            raise forms.ValidationError({"text": gettext("Type some names, or choose a file.")})
        return data


class RenameForm(forms.Form):
    name = PersonNameField(
        label=gettext_lazy("Name"), widget=forms.TextInput({"autocomplete": "off"})
    )


class CardForm(forms.Form):
    code = forms.CharField(
        label=gettext_lazy("Code"),
        max_length=200,
        error_messages={"required": gettext_lazy("Type the code on your card.")},
        widget=forms.TextInput(
            {
                "autocomplete": "off",
                "autocapitalize": "characters",
                "autocorrect": "off",
                "spellcheck": "false",
                "autofocus": True,
                "class": "card-code",
                "data-js": "card-code",
            }
        ),
    )
    is_own_device = forms.BooleanField(
        label=gettext_lazy("This device is only mine, so keep me signed in"), required=False
    )
