"""How long a guest lasts: for as long as their browser keeps coming back."""

import logging
from datetime import timedelta

from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.core import signing
from django.db import transaction
from django.utils import timezone

from accounts.holdings import HOLDINGS
from accounts.models import Player, User
from accounts.players import GUEST_KEY

logger = logging.getLogger(__name__)

_BATCH = 2000
# A guest is stored a moment before their session is, so a new one may look unreachable.
_GRACE = timedelta(days=1)


def prune() -> None:
    """Delete the guests whom no session, sign-up or browser leads to. Records keep their names."""
    try:
        reachable = _guests_with_sessions()
    except signing.BadSignature:
        # Putting the old key back would let these guests in again, so they must still be there.
        logger.warning("No guests were pruned, because some sessions have another secret key.")
        return
    awaited = User.objects.exclude(signed_up_as=None).values("signed_up_as")
    old = Player.objects.guests().filter(created_at__lt=timezone.now() - _GRACE)
    forgotten_before = timezone.now() - timedelta(seconds=settings.SESSION_COOKIE_AGE)
    candidates = old.exclude(pk__in=awaited).exclude(left_at__gt=forgotten_before)
    for guest_id in set(candidates.values_list("pk", flat=True)) - reachable:
        with transaction.atomic():  # one each, so that nobody's move waits for them all
            if guest := candidates.filter(pk=guest_id).first():
                for holdings in HOLDINGS:
                    holdings.erase(guest)
                guest.delete()


def _guests_with_sessions() -> set[int | None]:
    live = Session.objects.filter(expire_date__gt=timezone.now()).order_by("pk")
    found: set[int | None] = set()
    salt, last_key = SessionStore().key_salt, ""
    while batch := list(live.filter(pk__gt=last_key)[:_BATCH]):
        # Not `get_decoded`, which gives an empty session for one that it cannot read.
        found |= {signing.loads(each.session_data, salt=salt).get(GUEST_KEY) for each in batch}
        last_key = batch[-1].pk
    return found
