from django.db import models
from django.utils import timezone

from accounts.models import Player
from games.models import Round


class Review(models.Model):
    """The engine's judgement of a finished round. It grows move by move until it is whole."""

    VERSION = 1  # of the entries in `moves`; a review of another version is computed again

    round = models.OneToOneField(Round, models.CASCADE, primary_key=True, related_name="+")
    version = models.PositiveSmallIntegerField(default=VERSION)
    moves = models.JSONField(default=list)
    judged = models.PositiveSmallIntegerField(default=0)
    queued_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Review of {self.pk}"


class PuzzleAttempt(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    puzzle = models.CharField(max_length=8)
    is_clean = models.BooleanField(default=True)  # no wrong move, and no look at the answer
    is_solved = models.BooleanField(default=False)
    tried_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["tried_at"]
        constraints = [models.UniqueConstraint(fields=["player", "puzzle"], name="one_attempt")]

    def __str__(self) -> str:
        return f"{self.player}: {self.puzzle}"


class DailySolve(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    day = models.DateField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "day"], name="one_daily_solve")]

    def __str__(self) -> str:
        return f"{self.player}: {self.day}"
