"""Email addresses: who has a claim to one, and for how long."""

from datetime import timedelta

from allauth.account.models import EmailAddress
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from accounts.players import delete_account

WAIT = timedelta(days=7)  # a link works for three


def waiting_sign_ups() -> QuerySet[User]:
    """Accounts that nobody has confirmed or used, and that no admin has closed."""
    unused = User.objects.filter(last_login=None, is_active=True, is_staff=False)
    return unused.exclude(emailaddress__verified=True)


def is_taken(email: str, *, apart_from: int | None = None) -> bool:
    users = User.objects.filter(email=email).exclude(pk=apart_from or 0)
    claims = EmailAddress.objects.filter(email=email).exclude(user_id=apart_from or 0)
    return users.exists() or claims.exists()


@transaction.atomic
def release(*, email: str, apart_from: int | None = None) -> None:
    """Drop the claims to an address that were never confirmed: sign-ups, and changes of email."""
    for user in waiting_sign_ups().filter(email=email).exclude(pk=apart_from or 0):
        delete_account(user=user)
    changes = EmailAddress.objects.filter(email=email, verified=False, primary=False)
    changes.exclude(user_id=apart_from or 0).delete()


def clear_abandoned_sign_ups() -> None:
    """The guest who filled one in loses nothing, as their games move only at the first sign-in."""
    abandoned = waiting_sign_ups().filter(date_joined__lt=timezone.now() - WAIT)
    for user_id in abandoned.values_list("pk", flat=True):
        with transaction.atomic():  # one each, so that nobody's move waits for them all
            if user := abandoned.filter(pk=user_id).first():
                delete_account(user=user)
