from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.models import User, name_from
from accounts.players import guest_of, member_of
from common.names import PersonNameField, is_reserved, is_retired


class SignupExtras(forms.Form):
    """What Plumbline adds to allauth's sign-up form, which imports it from here."""

    name = PersonNameField(
        label=_("Display name"),
        required=False,
        help_text=_("What your opponents see. Left blank, it is your address up to the @."),
        widget=forms.TextInput({"autocomplete": "nickname"}),
    )

    field_order = ["email", "name"]

    def signup(self, request: HttpRequest, user: User) -> None:
        guest = guest_of(request)
        known_as = guest.guest_name if guest else ""
        if is_reserved(known_as) or is_retired(known_as):
            known_as = ""
        user.name = self.cleaned_data["name"] or user.name or known_as or name_from(user.email)
        user.signed_up_as = member_of(request) or guest or user.signed_up_as
        user.save(update_fields=["name", "signed_up_as"])
