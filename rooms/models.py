from datetime import datetime, timedelta

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from accounts.models import Player
from common.names import MAX_NAME_LENGTH
from games.models import Round
from games.models.play import FORMAT_LENGTH, room_group
from rooms import codes


class Seat(models.TextChoices):
    HOST = "host"
    GUEST = "guest"


class Offer(models.TextChoices):
    DRAW = "draw"
    TAKEBACK = "takeback"
    REMATCH = "rematch"


class RoomQuerySet(models.QuerySet["Room"]):
    def seating(self, player: Player) -> "RoomQuerySet":
        return self.filter(models.Q(host=player) | models.Q(guest=player))

    def still_open(self) -> "RoomQuerySet":
        return self.filter(status=Room.Status.OPEN)


class Room(models.Model):
    class Starter(models.TextChoices):
        HOST = "host", "Me"
        GUEST = "guest", "My guest"
        RANDOM = "random", "Random"

    class Status(models.TextChoices):
        OPEN = "open"
        CLOSED = "closed"
        EXPIRED = "expired"

    code = models.CharField(primary_key=True, max_length=codes.LENGTH)
    format = models.CharField(max_length=FORMAT_LENGTH)
    starter = models.CharField(max_length=6, choices=Starter)
    status = models.CharField(max_length=7, choices=Status, default=Status.OPEN, db_index=True)
    host = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    guest = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    host_name = models.CharField(max_length=MAX_NAME_LENGTH)
    guest_name = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    round = models.ForeignKey(Round, models.SET_NULL, null=True, related_name="+")
    white_seat = models.CharField(max_length=5, choices=Seat, blank=True)

    offer = models.CharField(max_length=8, choices=Offer, blank=True)
    offered_by = models.CharField(max_length=5, choices=Seat, blank=True)
    # The last version of the round at which it stands, so a move ends it with no write here.
    offer_until = models.PositiveIntegerField(default=0)

    version = models.PositiveIntegerField(default=0)
    opened_at = models.DateTimeField(default=timezone.now)
    changed_at = models.DateTimeField(default=timezone.now)

    objects = RoomQuerySet.as_manager()

    class Meta:
        ordering = ["-opened_at"]

    def __str__(self) -> str:
        return self.code

    def get_absolute_url(self) -> str:
        return reverse("room", args=[self.code])

    @property
    def is_open(self) -> bool:
        return self.status == Room.Status.OPEN

    @property
    def group(self) -> str:
        return room_group(self.code)

    def seat_of(self, player_id: int | None) -> Seat | None:
        if player_id is None:
            return None
        return {self.guest_id: Seat.GUEST, self.host_id: Seat.HOST}.get(player_id)


class Presence(models.Model):
    """One open socket. A killed process leaves rows behind, so only fresh ones count."""

    channel = models.CharField(primary_key=True, max_length=100)
    room = models.ForeignKey(Room, models.CASCADE, related_name="+")
    player_id = models.BigIntegerField(null=True)  # not a key: a socket may outlive its player
    seen_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.channel

    @staticmethod
    def fresh_since() -> datetime:
        return timezone.now() - timedelta(seconds=3 * settings.SECONDS["heartbeat"] + 1)


def other_seat(seat: str) -> Seat:
    return Seat.GUEST if seat == Seat.HOST else Seat.HOST
