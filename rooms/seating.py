"""A room's life: opened, joined, closed or expired."""

import secrets
from contextlib import suppress
from datetime import timedelta

from django.conf import settings
from django.db import IntegrityError, transaction
from django.utils import timezone

from accounts.models import Player
from common.refusals import Forbidden, Refusal, Stale, TooMany
from engine.rules.formats import Format
from games.models import Ending, Round
from games.play import rounds
from games.play.allowances import NEW_ROUNDS
from rooms import codes, presence
from rooms.changes import begin_round, changing, require_seat
from rooms.lookup import Gone
from rooms.models import Presence, Room, Seat


class Full(Stale):
    code = "full"


@transaction.atomic
def open_room(*, host: Player, format: Format, starter: str) -> Room:
    if not (host.user and host.user.is_confirmed):
        raise Forbidden("Only an account with a confirmed email can open a room.")
    NEW_ROUNDS.spend(host.pk)
    Player.objects.select_for_update().get(pk=host.pk)  # so that two requests count in turn
    limit = settings.LIMITS["open_rooms"]
    if Room.objects.still_open().filter(host=host).count() >= limit:
        raise TooMany(f"You already have {limit:.0f} open rooms. Close one to open another.")
    while True:
        with suppress(IntegrityError), transaction.atomic():  # the code was taken
            return Room.objects.create(
                code=codes.new_code(),
                format=str(format),
                starter=starter,
                host=host,
                host_name=host.name,
            )


def join(*, code: str, player: Player, name: str) -> None:
    with changing(code) as room:
        if room.seat_of(player.pk):
            return
        if room.guest_name:
            raise Full("This room is full: someone else has taken the seat. You can watch.")
        if not player.user:
            player.guest_name = name
            player.save(update_fields=["guest_name"])
        room.guest, room.guest_name = player, player.name
        is_random = room.starter == Room.Starter.RANDOM
        begin_round(room, secrets.choice(list(Seat)) if is_random else Seat(room.starter), {})


def remove_guest(*, code: str, player_id: int | None) -> None:
    with changing(code) as room:
        _require_host(room, player_id)
        if room.round is None:
            raise Refusal("Nobody has joined yet.")
        # Locked, so that a first move either comes before this or finds no round.
        unplayed = Round.objects.select_for_update().get(pk=room.round.pk)
        if unplayed.version or any(unplayed.earlier_score.values()):
            raise Refusal(
                "Play has begun, so your guest cannot be removed. You can close the room."
            )
        unplayed.delete()
        room.round = room.guest = None
        room.guest_name = room.white_seat = room.offer = ""


def close(*, code: str, player_id: int | None) -> None:
    with changing(code) as room:
        _require_host(room, player_id)
        shut(room, Room.Status.CLOSED, quitter=player_id)


def shut(room: Room, status: Room.Status, quitter: int | None = None) -> None:
    """Whoever ends a room in the middle of a round resigns it."""
    room.status, room.offer = status, ""
    round = Round.objects.select_for_update().filter(pk=room.round_id or "", ending="").first()
    if round and quitter and round.moves:
        rounds.resign(round=round, side=rounds.side_of(round, quitter))
    elif round:
        rounds.end(round=round, result=None, ending=Ending.ABANDONED)


def expire_idle_rooms() -> None:
    """A room with a player in it is never idle, since no clock may force a move."""
    Presence.objects.filter(seen_at__lt=Presence.fresh_since()).delete()
    cutoff = timezone.now() - timedelta(seconds=settings.SECONDS["idle_room"])
    idle = Room.objects.still_open().filter(changed_at__lt=cutoff)
    idle = idle.exclude(round__changed_at__gte=cutoff)
    for code, who in presence.of_rooms(list(idle.values_list("pk", flat=True))).items():
        if who.host or who.guest:
            continue
        with suppress(Gone), changing(code) as room:
            if idle.filter(pk=code).exists():  # still, now that it is locked
                shut(room, Room.Status.EXPIRED)


def _require_host(room: Room, player_id: int | None) -> None:
    if require_seat(room, player_id) is not Seat.HOST:
        raise Forbidden("Only the host can do that.")
