"""The few of allauth's views that must do more: store mail with its cause, and keep `next`."""

from typing import Any

from allauth.account import views as allauth
from allauth.account.models import EmailAddress
from allauth.account.utils import get_next_redirect_url
from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext, gettext_lazy

from accounts.signin.adapter import PENDING_EMAIL_KEY, PENDING_NEXT_KEY
from accounts.signin.forms import ResendForm
from common.http import posted, shows_a_form
from common.limits import RateLimit, address_of
from common.mail import outbox

LINK_REQUESTS = RateLimit(
    "link_requests_per_10min",
    600,
    gettext_lazy(
        "Too many emails have been asked for from your network. Try again in ten minutes."
    ),
)


class OnwardThroughSignIn:
    """For a link from a mail: whoever is not signed in afterwards does that before going on."""

    request: HttpRequest

    def get_next_url(self) -> Any:
        destination = get_next_redirect_url(self.request)
        if destination and not self.request.user.is_authenticated:
            return reverse("account_login", query={"next": destination})
        return destination


class SignUp(allauth.SignupView):
    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        if request.user.is_authenticated:  # a mail may lead here, and allauth would just go home
            context = {"next": request.get_full_path(), "is_signing_up": True}
            return render(request, "account/switch.html", context)
        return super().dispatch(request, *args, **kwargs)

    @transaction.atomic
    def form_valid(self, form: Any) -> Any:
        return super().form_valid(form)


class Confirm(OnwardThroughSignIn, allauth.ConfirmEmailView):
    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        try:
            return super().post(request, *args, **kwargs)
        except Http404:  # the link was spent after this page was shown, which now says so
            return redirect(request.get_full_path())


class ChangeEmail(allauth.EmailView):
    @transaction.atomic
    def form_valid(self, form: Any) -> Any:
        return super().form_valid(form)


class ChangePassword(allauth.PasswordChangeView):
    def form_valid(self, form: Any) -> HttpResponse:
        """Saving renews the session. allauth would do so again, and lose its sockets."""
        form.save()
        messages.success(self.request, gettext("Your password is changed."))
        return redirect(self.get_success_url())


class AskForReset(allauth.PasswordResetView):
    def form_valid(self, form: Any) -> Any:
        self.request.session[PENDING_EMAIL_KEY] = form.cleaned_data["email"]
        return super().form_valid(form)

    def get_success_url(self) -> str:
        """`next` goes with the link in the mail."""
        return reverse("account_reset_password_done")


class Reset(OnwardThroughSignIn, allauth.PasswordResetFromKeyView):
    pass


@shows_a_form
def resend_confirmation(request: HttpRequest) -> HttpResponse:
    form = ResendForm(posted(request), initial={"email": request.session.get(PENDING_EMAIL_KEY)})
    if not form.is_valid():
        return render(request, "account/resend.html", {"form": form})
    email = form.cleaned_data["email"].lower()
    LINK_REQUESTS.spend(address_of(request))
    request.session[PENDING_EMAIL_KEY] = email
    request.session[PENDING_NEXT_KEY] = get_next_redirect_url(request)
    if address := EmailAddress.objects.filter(email=email, verified=False).order_by("pk").last():
        address.send_confirmation(request)
    else:  # counted all the same, or the limit would show which addresses are waiting
        outbox.REQUESTS.spend(outbox.mailbox(email))
    text = gettext("If %(email)s is waiting to be confirmed, a new link is on its way.")
    messages.success(request, text % {"email": email})
    return redirect("account_email_verification_sent")
