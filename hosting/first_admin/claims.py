"""The link is printed where only the owner can read it, and works until there is an admin."""

from datetime import timedelta

from allauth.account.models import EmailAddress
from django.core import signing
from django.db import transaction
from django.urls import reverse
from django.utils.translation import gettext

from accounts.models import User
from accounts.signin import addresses
from common.refusals import NotFound, Refusal

_SALT, _LIFE = "hosting.first_admin", timedelta(days=1)


def invitation(site: str) -> list[str]:
    """Lines for the terminal."""
    if _has_admin():
        return []
    path = reverse("first_admin", args=[signing.dumps("", salt=_SALT)])
    return ["To become the site's admin, open this link. Do not share it.", f"  {site}{path}"]


def require_open(key: str) -> None:
    try:
        signing.loads(key, salt=_SALT, max_age=_LIFE)
    except signing.BadSignature:
        raise NotFound(
            gettext(
                "This link is incomplete, or more than a day old. Until the site has an admin, "
                "it prints a new one each time that it starts."
            )
        ) from None
    if _has_admin():
        raise NotFound(gettext("This site already has an admin, so this link no longer works."))


@transaction.atomic
def claim(*, key: str, email: str, password: str) -> User:
    """Make an admin, or make one of the account that the owner has already."""
    require_open(key)
    addresses.release(email=email)
    user = User.objects.filter(email=email).first()
    if user is None:
        return User.objects.create_superuser(email, password)
    if not (user.is_active and user.check_password(password)):
        raise Refusal(
            gettext("That address has an account. Give its password, or use another address.")
        )
    user.is_staff = user.is_superuser = True
    user.save(update_fields=["is_staff", "is_superuser"])
    EmailAddress.objects.filter(user=user, email=email).update(verified=True)
    return user


def _has_admin() -> bool:
    return User.objects.filter(is_superuser=True).exists()
