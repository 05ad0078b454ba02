"""Entrants who lost their connection between boards, as when the site's proxy stops.

A board that is made for two of them has no sockets to drop, so its hold begins here.
"""

from collections.abc import Sequence
from contextlib import suppress

from django.conf import settings
from django.core.cache import cache
from django.utils import timezone

from common.refusals import OUTAGES
from games.play import holds


def note(player_id: int, *, is_cut_off: bool) -> None:
    with suppress(*OUTAGES):
        if is_cut_off:
            cache.set(_key(player_id), True, settings.SECONDS["hold"])
        else:
            cache.delete(_key(player_id))


def hold_if_both_are(round_id: str, player_ids: Sequence[int]) -> None:
    with suppress(*OUTAGES):
        if len(cache.get_many(map(_key, player_ids))) == 2:
            holds.hold(round_id, since=timezone.now())


def _key(player_id: int) -> str:
    return f"events:cut-off:{player_id}"
