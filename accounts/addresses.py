"""Email addresses: who has a claim to one, and how much mail it may be sent."""

from hashlib import sha256

from allauth.account.models import EmailAddress
from django.db import transaction
from django.db.models import QuerySet

from accounts.models import User
from accounts.players import delete_account
from common.limits import RateLimit

MAILS = RateLimit(
    "mails_per_3min",
    180,
    "That is a lot of emails for one address. Use the newest, or ask again in three minutes.",
)
LINK_REQUESTS = RateLimit(
    "link_requests_per_10min",
    600,
    "Too many emails have been asked for from your network. Try again in ten minutes.",
)


def mailbox(email: str) -> str:
    """What `MAILS` counts by, which keeps addresses out of the cache."""
    return sha256(email.lower().encode()).hexdigest()


def waiting_sign_ups(email: str) -> QuerySet[User]:
    """Accounts that nobody has confirmed or used, and that no admin has closed."""
    unused = User.objects.filter(email=email, last_login=None, is_active=True, is_staff=False)
    return unused.exclude(emailaddress__verified=True)


def is_taken(email: str, *, apart_from: int | None = None) -> bool:
    users = User.objects.filter(email=email).exclude(pk=apart_from or 0)
    claims = EmailAddress.objects.filter(email=email).exclude(user_id=apart_from or 0)
    return users.exists() or claims.exists()


@transaction.atomic
def release(*, email: str, apart_from: int | None = None) -> None:
    """Drop the claims to an address that were never confirmed: sign-ups, and changes of email."""
    for user in waiting_sign_ups(email).exclude(pk=apart_from or 0):
        delete_account(user=user)
    changes = EmailAddress.objects.filter(email=email, verified=False, primary=False)
    changes.exclude(user_id=apart_from or 0).delete()
