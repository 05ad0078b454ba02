"""Trouble that lasts is mailed to the owner once, however many web processes see it."""

import time
from contextlib import suppress
from datetime import timedelta

from django.conf import settings
from django.core.cache import cache
from django.core.mail import EmailMessage
from django.db import transaction
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.translation import gettext

from accounts.languages import speaking_to
from accounts.models import User
from common import identity
from common.disclosures import duration
from common.mail import outbox, postman
from common.refusals import OUTAGES
from common.wording import listed
from hosting.models import Probe, Trouble
from owner.overview import findings
from owner.overview.findings import Finding, State

_TOLD_OF_DATABASE = "trouble:database"
# In spans of `lasting_trouble`. Trouble that comes back sooner than this is the same trouble.
_OVER_AFTER = 6


def seconds_between_looks() -> float:
    return min(settings.SECONDS["lasting_trouble"] / 5, 60)


class Lookout:
    """One web process's. It remembers whom to tell, for when the database cannot say."""

    def __init__(self) -> None:
        self._owners: dict[str, str | None] = {}  # each address, with its language
        self._down_since: float | None = None
        self._has_told_of_database = False

    def look(self) -> None:
        try:
            self._owners = _owners()
            Probe.write()
            self._note(_troubles())
        except OUTAGES as error:
            self._note_database_is_down(error)
        else:
            if self._down_since is not None:
                self._down_since, self._has_told_of_database = None, False
                with suppress(*OUTAGES):
                    cache.delete(_TOLD_OF_DATABASE)

    @transaction.atomic
    def _note(self, found: list[Finding]) -> None:
        """Another machine may see what this one does not, so trouble ends only by going unseen."""
        now, lasting = timezone.now(), timedelta(seconds=settings.SECONDS["lasting_trouble"])
        codes, missed = [each.code for each in found], 2.5 * seconds_between_looks()
        untold, told = Trouble.objects.filter(is_told=False), Trouble.objects.filter(is_told=True)
        untold.filter(seen_at__lt=now - timedelta(seconds=missed)).delete()
        untold.filter(since__gt=now + lasting).delete()  # the system's clock was set back
        told.filter(seen_at__lt=now - _OVER_AFTER * lasting).exclude(code__in=codes).delete()
        Trouble.objects.bulk_create(
            [Trouble(code, since=now, seen_at=now) for code in codes],
            update_conflicts=True,
            update_fields=["seen_at"],
            unique_fields=["code"],
        )
        if not self._owners:
            return
        due = untold.filter(since__lte=now - lasting)
        if news := [each for each in found if due.filter(code=each.code).update(is_told=True)]:
            for address, language in self._owners.items():
                with translation.override(language):
                    outbox.post(_message(_worded_afresh(news), to=address), user=None)

    def _note_database_is_down(self, error: Exception) -> None:
        """The outbox is in the database, so this mail goes straight to the mail server."""
        if self._down_since is None:
            self._down_since = time.monotonic()
        is_lasting = time.monotonic() - self._down_since >= settings.SECONDS["lasting_trouble"]
        if self._has_told_of_database or not is_lasting:
            return
        with suppress(*OUTAGES):  # without Redis too, each process writes for itself
            if not cache.add(_TOLD_OF_DATABASE, True, None):
                return
        mails = []
        for address, language in self._owners.items():
            with translation.override(language):
                message = _message([_database_is_down(error)], to=address)
            mails.append(outbox.compose(message, identity.last_known()))
        self._has_told_of_database = None in [postman.send(mail) for mail in mails]
        if not self._has_told_of_database:
            with suppress(*OUTAGES):
                cache.delete(_TOLD_OF_DATABASE)


def _owners() -> dict[str, str | None]:
    if contact := identity.current().contact:
        return {contact: _language_of(User.objects.filter(email=contact.lower()).first())}
    admins = User.objects.filter(is_superuser=True, is_active=True).order_by("pk")
    return {admin.email: _language_of(admin) for admin in admins}


def _language_of(user: User | None) -> str | None:
    with speaking_to(user):
        return translation.get_language()


def _troubles() -> list[Finding]:
    return [each for each in findings.current() if each.state is State.TROUBLE]


def _worded_afresh(news: list[Finding]) -> list[Finding]:
    """In the active language. One that has passed in the last instant keeps its first wording."""
    fresh = {each.code: each for each in _troubles()}
    return [fresh.get(each.code, each) for each in news]


def _database_is_down(error: Exception) -> Finding:
    text = gettext("Nothing can be stored, so nobody can play: %(error)s") % {"error": error}
    return Finding("database", gettext("Database"), State.TROUBLE, [text])


def _message(news: list[Finding], *, to: str) -> EmailMessage:
    titles = listed(dict.fromkeys(each.title for each in news))
    facts = {
        "news": news,
        "lasted": duration(settings.SECONDS["lasting_trouble"]),
        "link": (settings.SITE_URL or settings.LOCAL_URL) + reverse("admin:index"),
    }
    subject = gettext("Needs your attention: %(titles)s") % {"titles": titles}
    return EmailMessage(subject, render_to_string("hosting/trouble_mail.txt", facts), to=[to])
