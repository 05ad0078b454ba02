"""Holding a round's clocks when both of its players are cut off together.

The fault is then most likely in front of the site, such as a stopped proxy, which the site cannot
see for itself. A socket counts as lost from the moment when it last answered a ping.
"""

import asyncio
import math
import time
from contextlib import suppress
from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from common.refusals import OUTAGES
from common.sockets.database import in_database
from common.sockets.link import Link
from games.play import holds
from games.play.snapshots import Snapshot
from rooms.models import Presence, Room, Seat

# A connection that broke, and one that a page gave up on. Any other code is a deliberate close.
CUT_OFF = (1006, 4000)

_SHORTEST_WAIT = 0.5


class Sentry:
    """Pings a player, more often as a flag nears, to find a frozen link before it falls."""

    def __init__(self, link: Link, socket: Presence) -> None:
        self._link, self._socket = link, socket
        self._flag_at = self._least_left = math.inf
        self._task = asyncio.create_task(self._keep_watch())

    def follow(self, round: Snapshot) -> None:
        self._flag_at = self._least_left = math.inf
        if round["ending"] or not (clock := round["clock"]):
            return
        left = clock["left_ms"].get(clock["running"], clock["first_move_in_ms"] or math.inf)
        self._flag_at = time.monotonic() + (left + clock["held_ms"]) / 1000
        if clock["control"]:
            self._least_left = min(clock["left_ms"].values()) / 1000

    def stop(self) -> None:
        self._task.cancel()

    async def _keep_watch(self) -> None:
        was_answered = True
        while True:
            self._link.ping()
            left = min(self._flag_at - time.monotonic(), self._least_left)
            await asyncio.sleep(min(max(left / 4, _SHORTEST_WAIT), settings.SECONDS["heartbeat"]))
            if (is_answered := self._link.is_answered) == was_answered:
                continue
            with suppress(*OUTAGES):  # the next ping will try again
                if is_answered:
                    await in_database(note_back, self._socket)
                else:
                    await in_database(note_lost, self._socket, since=self._link.heard_at)
                was_answered = is_answered


@transaction.atomic
def note_lost(socket: Presence, *, since: datetime) -> None:
    room = Room.objects.select_for_update().get(pk=socket.room_id)
    Presence.objects.filter(pk=socket.pk).update(lost_at=since)
    hold_if_both_lost(room)


@transaction.atomic
def note_back(socket: Presence) -> None:
    """If it is the other player's move, they still get a few seconds to reconnect."""
    room = Room.objects.select_for_update().get(pk=socket.room_id)
    Presence.objects.filter(pk=socket.pk, is_open=True).update(lost_at=None)
    if (round := room.round) and round.is_held:
        is_to_move = round.is_turn_of(socket.player_id)
        grace = timedelta(seconds=0 if is_to_move else settings.SECONDS["reconnect"])
        holds.release(round.pk, at=timezone.now() + grace)


def hold_if_both_lost(room: Room) -> None:
    """For a locked room."""
    first, second = (_lost_since(room, seat) for seat in Seat)
    together = timedelta(seconds=settings.SECONDS["heartbeat"] + 2)  # as their pings may be apart
    if room.round_id and first and second and abs(first - second) <= together:
        holds.hold(room.round_id, since=max(first, second))


def _lost_since(room: Room, seat: Seat) -> datetime | None:
    """None for the computer, for someone who is connected, and for someone who chose to leave."""
    theirs = Presence.objects.filter(room=room, player_id=room.player_id_in(seat) or 0)
    known = theirs.filter(Q(lost_at__isnull=False) | Q(seen_at__gte=Presence.fresh_since()))
    moments = list(known.values_list("lost_at", flat=True))
    return max(filter(None, moments), default=None) if all(moments) else None
