from typing import Any

from allauth.account import forms as allauth_forms
from django import forms
from django.db import IntegrityError
from django.http import HttpRequest

from accounts import addresses
from accounts.models import User
from common.names import NameField


class SignupForm(allauth_forms.SignupForm):
    """Until an address is confirmed, signing up with it again works as the first time did."""

    def try_save(self, request: HttpRequest) -> Any:
        email = self.cleaned_data["email"]
        addresses.MAILS.check(addresses.mailbox(email))  # before the earlier links are spoilt
        earlier = addresses.waiting_sign_ups(email).first()
        if earlier and earlier.check_password(self.cleaned_data["password1"]):
            self.signup(request, earlier)
            return earlier, None
        # A new account, so that no link confirms a password other than the one it was sent for.
        addresses.release(email=email)
        self.account_already_exists = addresses.is_taken(email)
        try:
            return super().try_save(request)
        except IntegrityError:  # another sign-up took the address just now
            self.account_already_exists = True
            return super().try_save(request)


class ProfileForm(forms.Form):
    name = NameField(label="Display name")


class ResendForm(forms.Form):
    email = forms.EmailField(widget=forms.EmailInput({"autocomplete": "email"}))


class DeletionForm(forms.Form):
    password = forms.CharField(
        label="Your password",
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, user: User, data: Any) -> None:
        super().__init__(data)
        self.user = user

    def clean_password(self) -> None:
        if not self.user.check_password(self.cleaned_data["password"]):
            raise forms.ValidationError("That is not your password. Nothing was deleted.")
