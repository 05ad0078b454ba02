from django import forms
from django.utils.translation import gettext_lazy as _

from common.names import PersonNameField
from games.forms.terms import TermsForm
from rooms.models import Room


class NewRoomForm(TermsForm):
    starter = forms.ChoiceField(
        label=_("Who starts"),
        choices=Room.Starter,
        initial=Room.Starter.HOST,
        required=False,
        widget=forms.RadioSelect,
    )

    def clean_starter(self) -> str:
        return self.cleaned_data["starter"] or Room.Starter.HOST


class CodeForm(forms.Form):
    """It leaves the text as it was typed, since each kind of code is read in its own way."""

    code = forms.CharField(
        # Translators: what one types to find a room or an event, or to sign in with a club’s card.
        label=_("Code"),
        help_text=_("From a friend, an event or your club’s card."),
        widget=forms.TextInput(
            {"autocomplete": "off", "autocapitalize": "characters", "spellcheck": "false"}
        ),
        error_messages={"required": _("Enter the code that you were given.")},
    )


class GuestForm(forms.Form):
    name = PersonNameField(
        label=_("Your name"), widget=forms.TextInput({"autocomplete": "nickname"})
    )
