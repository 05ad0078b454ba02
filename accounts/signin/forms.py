from collections.abc import Callable
from typing import Any

from allauth.account import forms as allauth_forms
from django import forms
from django.contrib.auth.hashers import make_password
from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.utils.translation import gettext_lazy

from accounts.signin import addresses, door
from common.refusals import Forbidden


def _let_through(require: Callable[[str], None], email: str) -> str:
    try:
        require(email)
    except Forbidden as refusal:
        raise forms.ValidationError(str(refusal)) from None
    return email


class SignupForm(allauth_forms.SignupForm):
    """Until an address is confirmed, signing up with it again works as the first time did."""

    def clean_email(self) -> str:
        return _let_through(door.require_may_join, super().clean_email())

    def clean(self) -> Any:
        # Hashing is slow, so it is done before the transaction that would hold up others' moves.
        data = super().clean()
        if not self.errors:
            earlier = addresses.waiting_sign_ups().filter(email=data["email"]).first()
            is_repeat = earlier and earlier.check_password(data["password1"])
            self.password_hash = (
                earlier.password if earlier and is_repeat else make_password(data["password1"])
            )
        return data

    def try_save(self, request: HttpRequest) -> Any:
        email = self.cleaned_data["email"]
        repeated = addresses.waiting_sign_ups().filter(email=email, password=self.password_hash)
        if earlier := repeated.first():
            self.signup(request, earlier)
            return earlier, None
        # A new account, so that no link confirms a password other than the one it was sent for.
        addresses.release(email=email)
        self.account_already_exists = addresses.is_taken(email)
        try:
            with transaction.atomic():
                return super().try_save(request)
        except IntegrityError:  # another sign-up took the address just now
            self.account_already_exists = True
            return super().try_save(request)


class ChangeEmailForm(allauth_forms.AddEmailForm):
    def clean_email(self) -> str:
        return _let_through(door.require_may_move_to, super().clean_email())


class ResendForm(forms.Form):
    email = forms.EmailField(
        label=gettext_lazy("Email"), widget=forms.EmailInput({"autocomplete": "email"})
    )
