"""A live challenge lasts only while its poster has the challenges page open.

The poster's socket keeps putting off the moment at which it lapses. If the process is killed,
nothing does, and so it lapses a few heartbeats later.
"""

from collections.abc import Mapping
from datetime import datetime, timedelta

from django.conf import settings
from django.utils import timezone

from rooms.challenges.changes import announce
from rooms.models import Challenge


def next_lapse() -> datetime:
    return timezone.now() + timedelta(seconds=3 * settings.SECONDS["heartbeat"] + 1)


def attend(channels: Mapping[int, str], *, only_lapsed: bool = False) -> None:
    """`channels` names a socket for each player who is here."""
    waiting, now = Challenge.objects.unanswered().filter(is_live=True), timezone.now()
    theirs = waiting.filter(
        poster__in=channels, lapses_at__lte=now if only_lapsed else next_lapse()
    )
    found = list(theirs.values_list("pk", "poster", "lapses_at"))
    for key, poster_id, _ in found:  # one row at a time, so that this never holds two locks
        waiting.filter(pk=key).update(lapses_at=next_lapse(), channel=channels[poster_id])
    if any(lapses_at <= now for _, _, lapses_at in found):
        announce()


def leave(*, player_id: int, channel: str) -> None:
    """If the poster has another tab open, it hears the announcement and attends instead."""
    held = Challenge.objects.unanswered().filter(poster=player_id, channel=channel)
    if keys := list(held.values_list("pk", flat=True)):
        for key in keys:
            held.filter(pk=key).update(lapses_at=timezone.now(), channel="")
        announce()


def remove_lapsed() -> None:
    """Not at once: a poster who only reloaded, or lost the connection, gets theirs back."""
    cutoff = timezone.now() - timedelta(seconds=settings.SECONDS["absence"])
    lapsed = Challenge.objects.filter(lapses_at__lt=cutoff).order_by()
    for key in list(lapsed.values_list("pk", flat=True)):
        lapsed.filter(pk=key).delete()
