from allauth.account.adapter import get_adapter
from django import forms
from django.contrib import messages
from django.contrib.auth.password_validation import validate_password
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext, gettext_lazy
from django.views.decorators.cache import never_cache

from common.http import posted, shows_a_form
from common.refusals import Refusal
from hosting.first_admin import claims


class FirstAdminForm(forms.Form):
    email = forms.EmailField(
        label=gettext_lazy("Email"),
        max_length=254,
        widget=forms.EmailInput({"autocomplete": "email"}),
    )
    password = forms.CharField(
        label=gettext_lazy("Password"),
        strip=False,
        validators=[validate_password],
        help_text=gettext_lazy(
            "At least 8 characters. If you have an account here already, give its password."
        ),
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )

    def clean_email(self) -> str:
        return str(self.cleaned_data["email"]).lower()


@shows_a_form
@never_cache
def first_admin(request: HttpRequest, key: str) -> HttpResponse:
    claims.require_open(key)
    form = FirstAdminForm(posted(request))
    if form.is_valid():
        try:
            user = claims.claim(key=key, **form.cleaned_data)
        except Refusal as refusal:
            form.add_error(None, str(refusal))
        else:
            get_adapter(request).login(request, user)
            messages.success(request, gettext("You are the site’s admin."))
            return redirect("admin:index")
    return render(request, "hosting/first_admin.html", {"form": form})
