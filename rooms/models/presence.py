from datetime import datetime, timedelta

from django.conf import settings
from django.db import models
from django.utils import timezone

from rooms.models.room import Room


class Presence(models.Model):
    """One socket. A killed process leaves rows behind, so only fresh ones count."""

    channel = models.CharField(primary_key=True, max_length=100)
    room = models.ForeignKey(Room, models.CASCADE, related_name="+")
    player_id = models.BigIntegerField(null=True)  # not a key: a socket may outlive its player
    seen_at = models.DateTimeField(default=timezone.now)
    lost_at = models.DateTimeField(null=True)  # when it last answered, if it has stopped
    is_open = models.BooleanField(default=True)  # a player's row outlasts a socket that was cut off

    def __str__(self) -> str:
        return self.channel

    @staticmethod
    def fresh_since() -> datetime:
        return timezone.now() - timedelta(seconds=3 * settings.SECONDS["heartbeat"] + 1)
