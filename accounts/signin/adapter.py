from contextlib import nullcontext
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.models import EmailAddress
from allauth.account.utils import get_next_redirect_url
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone
from django.utils.http import MAX_URL_LENGTH, url_has_allowed_host_and_scheme, urlencode
from django.utils.translation import gettext

from accounts import browsers, credentials, holdings, players
from accounts.languages import speaking_to
from accounts.models import User
from accounts.signin import addresses, door
from common.mail import outbox
from common.refusals import Forbidden

# What the page "Check your email" needs in order to send the same mail again.
PENDING_EMAIL_KEY, PENDING_NEXT_KEY = "pending_email", "pending_next"


class AccountAdapter(DefaultAccountAdapter):
    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return not door.is_shut()

    def save_user(self, request: HttpRequest, user: User, form: Any, commit: bool = True) -> User:
        user.email, user.password = form.cleaned_data["email"], form.password_hash
        user.save()
        return user

    def pre_login(self, request: HttpRequest, user: User, **options: Any) -> Any:
        """A sign-up that the door has since shut out is told so, and is sent no useless link."""
        if addresses.waiting_sign_ups().filter(pk=user.pk).exists():
            try:
                door.require_may_join(user.email)
            except Forbidden as refusal:
                messages.error(request, str(refusal))
                return redirect("account_login")
        return super().pre_login(request, user, **options)

    def login(self, request: HttpRequest, user: User) -> None:
        guest = players.guest_of(request)
        super().login(request, user)
        browsers.note_new_person(request)
        if guest is None:
            request.session.pop(players.GUEST_KEY, None)
        else:
            players.recheck_sockets(guest.pk)
        players.take_over_sign_up(user=user)
        for key in (PENDING_EMAIL_KEY, PENDING_NEXT_KEY, players.MOVED_KEY):
            request.session.pop(key, None)

    def post_login(self, request: HttpRequest, user: User, **options: Any) -> HttpResponse:
        """A guest who is still here did not fill in the sign-up, and may be someone else."""
        onward: HttpResponse = super().post_login(request, user, **options)
        if (guest := browsers.set_guest_aside(request)) and holdings.describe(guest):
            query = {"next": onward["Location"]}
            return redirect(reverse("claim_guest", args=[guest.pk], query=query))
        return onward

    def logout(self, request: HttpRequest) -> None:
        browsers.sign_out(request)

    def set_password(self, user: User, password: str) -> None:
        credentials.change_password(self.request, user=user, password=password)

    def is_safe_url(self, url: str) -> bool:
        # allauth's own would parse, and so normalise, an address of any length.
        is_short = len(url) <= MAX_URL_LENGTH
        return is_short and url_has_allowed_host_and_scheme(url, self.request.get_host())

    @transaction.atomic
    def confirm_email(self, request: HttpRequest, email_address: EmailAddress) -> bool:
        """Whoever can read an address's mail outranks those who only typed it."""
        email, user_id = email_address.email, email_address.user_id
        is_new = addresses.waiting_sign_ups().filter(pk=user_id).exists()
        try:  # the door may have closed since the link was sent
            (door.require_may_join if is_new else door.require_may_move_to)(email)
        except Forbidden as refusal:
            messages.error(request, str(refusal))
            return False
        addresses.release(email=email, apart_from=user_id)
        if addresses.is_taken(email, apart_from=user_id):
            text = gettext("%(email)s belongs to another account. Nothing was changed.")
            messages.error(request, text % {"email": email})
            return False
        return bool(super().confirm_email(request, email_address))

    def respond_email_verification_sent(self, request: HttpRequest, user: User) -> Any:
        # With a taken address there is no user, and the page must not give that away.
        email = user.email if user else request.POST.get("email", "").strip().lower()
        request.session[PENDING_EMAIL_KEY] = email
        request.session[PENDING_NEXT_KEY] = get_next_redirect_url(request)
        return super().respond_email_verification_sent(request, user)

    @transaction.atomic
    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        """A link carries `next` itself, because it may be opened in another browser."""
        destination = get_next_redirect_url(self.request)
        onward = f"?{urlencode({'next': destination})}" if destination else ""
        user = context.get("user") or User.objects.filter(email=email).first()
        # Whoever asked may be a stranger, so their language is only for an address that is new.
        with speaking_to(user) if user else nullcontext():
            message = self.render_mail(
                template_prefix, email, context | {"email": email, "onward": onward}
            )
        outbox.post(message, user=user, is_requested=True)
        # A sign-up must outlast its newest link.
        addresses.waiting_sign_ups().filter(email=email).update(date_joined=timezone.now())
