"""Who may sign up, and inviting people by mail."""

from collections.abc import Collection
from typing import Any

from allauth.account.models import EmailAddress
from django.core.mail import EmailMessage
from django.db import transaction
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.http import urlencode
from django.utils.translation import gettext

from accounts.languages import speaking_to
from accounts.models import User
from accounts.signin import door
from common.mail import outbox
from common.refusals import Refusal
from owner.models import Invitation, SiteSettings
from owner.models.site import INVITATION_LIFE


def read_policy() -> door.Policy:
    site = SiteSettings.load()
    return door.Policy(door.SignUps(site.sign_ups), site.domains.split(), _is_invited)


@transaction.atomic
def invite(*, emails: Collection[str], sign_up_link: str) -> list[Invitation]:
    """Inviting an address again renews its invitation. One that has an account is left out."""
    if door.is_shut():
        raise Refusal(gettext("Nobody may sign up at present. Change that in the site settings."))
    confirmed = EmailAddress.objects.filter(email__in=emails, verified=True)
    newcomers = sorted({*emails} - {*confirmed.values_list("email", flat=True)})
    return [_invite(email, sign_up_link) for email in newcomers]


def spend(email_address: EmailAddress, **kwargs: Any) -> None:
    Invitation.objects.filter(email=email_address.email).delete()


def _invite(email: str, sign_up_link: str) -> Invitation:
    invitation, _ = Invitation.objects.update_or_create(
        email=email, defaults={"sent_at": timezone.now()}
    )
    context = {
        "link": f"{sign_up_link}?{urlencode({'email': email})}",
        "days": INVITATION_LIFE.days,
    }
    # The address may have a sign-up that waits to be confirmed, whose language is known.
    with speaking_to(User.objects.filter(email=email).first()):
        body = render_to_string("owner/invitation_mail.txt", context)
        outbox.post(EmailMessage(gettext("You are invited"), body, to=[email]), user=None)
    return invitation


def _is_invited(email: str) -> bool:
    return Invitation.objects.in_force().filter(email=email).exists()
