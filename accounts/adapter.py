import logging
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.models import EmailAddress
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest

from accounts import addresses
from accounts.models import User
from accounts.players import absorb_guests

logger = logging.getLogger(__name__)

MAIL_FAILED_KEY = "mail_failed"
PENDING_EMAIL_KEY = "pending_email"


class AccountAdapter(DefaultAccountAdapter):
    def login(self, request: HttpRequest, user: User) -> None:
        super().login(request, user)
        absorb_guests(request=request, user=user)
        request.session.pop(PENDING_EMAIL_KEY, None)

    @transaction.atomic
    def confirm_email(self, request: HttpRequest, email_address: EmailAddress) -> bool:
        """Whoever can read an address's mail outranks those who only typed it."""
        email, user_id = email_address.email, email_address.user_id
        addresses.release(email=email, apart_from=user_id)
        if addresses.is_taken(email, apart_from=user_id):
            messages.error(request, f"{email} belongs to another account. Nothing was changed.")
            return False
        return bool(super().confirm_email(request, email_address))

    def respond_email_verification_sent(self, request: HttpRequest, user: User) -> Any:
        # With a taken address there is no user, and the page must not give that away.
        email = user.email if user else request.POST.get("email", "").strip().lower()
        request.session[PENDING_EMAIL_KEY] = email
        return super().respond_email_verification_sent(request, user)

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        addresses.MAILS.spend(addresses.mailbox(email))
        try:
            super().send_mail(template_prefix, email, context)
        except OSError as error:  # smtplib's errors are OSErrors too
            logger.error("Mail could not be sent: %s", type(error).__name__)
            self.request.session[MAIL_FAILED_KEY] = True
            text = "We could not send the email: our mail server is not answering. Try again soon."
            messages.error(self.request, text)
        else:
            self.request.session.pop(MAIL_FAILED_KEY, None)

    def add_message(self, request: HttpRequest, level: int, *args: Any, **kwargs: Any) -> None:
        claims_mail_was_sent = args[:1] == ("account/messages/email_confirmation_sent.txt",)
        if not (claims_mail_was_sent and request.session.get(MAIL_FAILED_KEY)):
            super().add_message(request, level, *args, **kwargs)
