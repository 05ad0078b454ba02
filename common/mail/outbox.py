"""Mail waits in the database, so it is stored with whatever caused it, or not at all."""

import threading
from email.headerregistry import Address
from email.utils import formatdate, make_msgid, parseaddr
from hashlib import sha256

from django.conf import settings
from django.contrib.auth import get_user_model
from django.contrib.auth.base_user import AbstractBaseUser
from django.core.mail import EmailMessage
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy

from common import identity
from common.limits import RateLimit
from common.models import Mail

REQUESTS = RateLimit(
    "mails_per_3min",
    180,
    gettext_lazy(
        "That is a lot of emails for one address. Use the newest, or ask again in three minutes."
    ),
)
# Wakes this process's postman. Mail from any other process waits for the postman's next round.
bell = threading.Event()


def post(
    message: EmailMessage, *, user: AbstractBaseUser | None, is_requested: bool = False
) -> None:
    """Store a plain-text message to one address, with the site's name before its subject.

    It is deleted with `user`, or else with the account that has the address. Mail that any visitor
    can request is limited for each address.
    """
    mail = compose(message, identity.current())
    user = user or get_user_model().objects.filter(email=mail.recipient).first()
    if is_requested:
        REQUESTS.spend(mailbox(mail.recipient))
        # Failed mail is not counted, so it must not pile up and then arrive all at once.
        _failing(mail.recipient).filter(is_requested=True, subject=mail.subject).delete()
    mail.user_id, mail.is_requested = user.pk if user else None, is_requested
    mail.save()
    transaction.on_commit(bell.set)


def compose(message: EmailMessage, site: identity.Identity) -> Mail:
    """The mail as it will be sent. It is not stored yet."""
    (recipient,) = message.to
    return Mail(
        recipient=recipient,
        subject=" ".join(f"[{site.name}] {message.subject}".split()),
        body=str(message.body),
        headers=_headers(site) | message.extra_headers,
        due_at=timezone.now(),
    )


def is_failing(email: str) -> bool:
    return _failing(email).filter(is_requested=True).exists()


def mailbox(email: str) -> str:
    """What the limit counts by, which keeps addresses out of the cache."""
    return sha256(email.lower().encode()).hexdigest()


def _headers(site: identity.Identity) -> dict[str, str]:
    sender, address = parseaddr(settings.DEFAULT_FROM_EMAIL)
    return {
        "From": str(Address(sender or site.name, *address.rpartition("@")[::2])),
        **({"Reply-To": site.contact} if site.contact else {}),
        # Every try has the same id, by which a reader's program can drop a second copy.
        "Message-ID": make_msgid(domain=address.rpartition("@")[2] or "localhost"),
        "Date": formatdate(usegmt=True),
    }


def _failing(email: str) -> QuerySet[Mail]:
    return Mail.objects.filter(recipient=email, failures__gt=0)
