from django import forms

from common.names import PersonNameField
from games.forms.terms import TermsForm
from rooms import codes
from rooms.models import Room


class NewRoomForm(TermsForm):
    starter = forms.ChoiceField(
        label="Who starts",
        choices=Room.Starter,
        initial=Room.Starter.HOST,
        required=False,
        widget=forms.RadioSelect,
    )

    def clean_starter(self) -> str:
        return self.cleaned_data["starter"] or Room.Starter.HOST


class CodeForm(forms.Form):
    code = forms.CharField(
        label="Room code",
        widget=forms.TextInput({"autocomplete": "off", "autocapitalize": "characters"}),
        error_messages={"required": "Enter the code that you were given."},
    )

    def clean_code(self) -> str:
        code = codes.tidy(self.cleaned_data["code"])
        if len(code) != codes.LENGTH:
            raise forms.ValidationError(f"A code has {codes.LENGTH} letters and digits.")
        return code


class GuestForm(forms.Form):
    name = PersonNameField(label="Your name", widget=forms.TextInput({"autocomplete": "nickname"}))
