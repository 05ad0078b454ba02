from django import forms
from django.http import HttpRequest

from accounts.models import User
from accounts.players import find_player
from common.names import MAX_NAME_LENGTH, NameField


class SignupExtras(forms.Form):
    """What Plumbline adds to allauth's sign-up form."""

    name = NameField(
        label="Display name",
        required=False,
        help_text="What your opponents see. Left blank, it is your address up to the @.",
        widget=forms.TextInput({"autocomplete": "nickname"}),
    )

    field_order = ["email", "name"]

    def signup(self, request: HttpRequest, user: User) -> None:
        guest = find_player(request)
        fallback = (guest and guest.guest_name) or user.email.partition("@")[0][:MAX_NAME_LENGTH]
        user.name = self.cleaned_data["name"] or user.name or fallback
        user.signed_up_as = guest or user.signed_up_as
        user.save(update_fields=["name", "signed_up_as"])
