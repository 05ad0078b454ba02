"""Which automatic backups are kept. The newest always is."""

import math
from collections.abc import Callable, Iterable
from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from hosting.backups.folder import Backup

DAILY, WEEKLY = 7, 4
_DAYS = DAILY + 7 * WEEKLY
_SLACK = timedelta(hours=1)  # so that a backup has really gone by its last day's end


def longest_days() -> int:
    """How long erased data can stay in the backups, as long as new ones can be made."""
    return max(_DAYS, math.ceil(settings.SECONDS["backup_interval"] / 86400) + 1)


def expired(backups: list[Backup]) -> list[Backup]:
    """These go even when no new backup has been made. `backups` are newest first."""
    oldest = timezone.now() - timedelta(days=_DAYS) + _SLACK
    return [each for each in backups[1:] if each.made_at < oldest]


def surplus(backups: list[Backup]) -> list[Backup]:
    """These go once the first of `backups` has been made and read back."""
    too_old = expired(backups)
    young = [each for each in backups if each not in too_old]
    regular = [each for each in young if each.schema is None]
    upgrades = _newest_for_each(
        lambda each: each.schema, (each for each in young if each.schema is not None)
    )
    daily = _newest_for_each(lambda each: each.made_at.date(), regular)[:DAILY]
    by_week = _newest_for_each(lambda each: each.made_at.isocalendar()[:2], regular)
    weekly = [each for each in by_week if each not in daily][:WEEKLY]
    latest = regular[:DAILY]  # the daily ones again, unless several are made in a day

    kept, room = {backups[0]}, settings.BACKUP_BUDGET_BYTES - backups[0].size
    for each in (*upgrades, *daily, *weekly, *latest):
        if each not in kept and each.size <= room:
            kept.add(each)
            room -= each.size
    return [each for each in backups if each not in kept]


def _newest_for_each(key: Callable[[Backup], object], backups: Iterable[Backup]) -> list[Backup]:
    newest: dict[object, Backup] = {}
    for each in backups:
        newest.setdefault(key(each), each)
    return list(newest.values())
