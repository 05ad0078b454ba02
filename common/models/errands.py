from django.db import models
from django.utils import timezone


class Urgency(models.IntegerChoices):
    """The order in which one person's errands are run."""

    HINT = 1
    VALUES = 2
    REVIEW = 3
    BACKGROUND = 4


class Errand(models.Model):
    """Engine work that one person awaits. It lasts until it is done or no longer wanted."""

    key = models.CharField(max_length=64)  # the same for the same work, whoever asks
    asker = models.CharField(max_length=64)  # a keyed hash, so that no address is stored
    urgency = models.PositiveSmallIntegerField(choices=Urgency)
    task = models.CharField(max_length=80)
    arguments = models.JSONField()
    wanted_until = models.DateTimeField()
    busy_until = models.DateTimeField(default=timezone.now)  # a worker's lease

    class Meta:
        db_table = "games_errand"
        constraints = [
            models.UniqueConstraint(fields=["key", "asker", "urgency"], name="asked_once")
        ]

    def __str__(self) -> str:
        return f"{self.task}{tuple(self.arguments)}"
