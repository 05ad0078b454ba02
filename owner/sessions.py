"""Parting browsers from guests who are to be erased.

A browser whose guest has simply vanished is told that its games have moved to an account.
"""

from collections.abc import Collection

from django.contrib.sessions.backends.base import SessionBase
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.utils import timezone

from accounts.players import GUEST_KEY


def of_guests(guest_ids: Collection[int]) -> list[str]:
    if not guest_ids:
        return []
    live = Session.objects.filter(expire_date__gt=timezone.now())
    return [each.pk for each in live.iterator() if each.get_decoded().get(GUEST_KEY) in guest_ids]


def forget_guests(session_keys: Collection[str]) -> None:
    """The sessions go on, since an account may have signed in over the guest."""
    for key in session_keys:
        session: SessionBase = SessionStore(key)
        if session.pop(GUEST_KEY, None):
            session.save()
