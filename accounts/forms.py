from typing import Any

from django import forms
from django.utils.translation import gettext, gettext_lazy

from accounts.models import User
from common.names import PersonNameField


class ProfileForm(forms.Form):
    name = PersonNameField(label=gettext_lazy("Display name"))


class DeletionForm(forms.Form):
    password = forms.CharField(
        label=gettext_lazy("Your password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, user: User, data: Any) -> None:
        super().__init__(data)
        self.user = user

    def clean_password(self) -> None:
        if not self.user.check_password(self.cleaned_data["password"]):
            raise forms.ValidationError(gettext("That is not your password. Nothing was deleted."))
