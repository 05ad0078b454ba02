"""What the computer keeps about one player."""

from django.db import models
from django.utils import timezone

from accounts.models import Player
from games.models import Round
from games.models.terms import FORMAT_LENGTH


class LevelResult(models.Model):
    """A contest against the computer, and where it left the player's level in that format."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    format = models.CharField(max_length=FORMAT_LENGTH)
    round = models.OneToOneField(Round, models.SET_NULL, null=True, related_name="+")  # its last
    opponent_level = models.PositiveSmallIntegerField()
    points = models.FloatField()
    level_before = models.PositiveSmallIntegerField()
    level = models.PositiveSmallIntegerField()
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        db_table = "games_levelresult"
        ordering = ["at", "id"]
        indexes = [models.Index(fields=["player", "format", "at"], name="level_history")]

    def __str__(self) -> str:
        return f"{self.player} at level {self.level} in {self.format}"


class Defeat(models.Model):
    """A line in which this player beat the computer."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    format = models.CharField(max_length=FORMAT_LENGTH)
    computer_side = models.CharField(max_length=5)
    landed = models.JSONField()
    given_moves = models.PositiveSmallIntegerField(default=0)  # which it did not choose
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        db_table = "games_defeat"
        ordering = ["-at"]

    def __str__(self) -> str:
        return f"{self.player} in {self.format}"
