from django.db import models
from django.utils import timezone

from games.models.terms import FORMAT_LENGTH


class Experiment(models.Model):
    """A worker's long task on one format. It belongs to nobody, and everybody sees it."""

    format = models.CharField(max_length=FORMAT_LENGTH, unique=True)
    findings = models.JSONField(default=dict)
    worked_at = models.DateTimeField(default=timezone.now, db_index=True)
    seconds = models.FloatField(default=0)  # charged to the budget until a day after `worked_at`

    class Meta:
        abstract = True


class Trial(Experiment):
    """The test of a format."""

    model_number = models.PositiveIntegerField(default=0)  # the learned version that was in play

    class Meta:
        db_table = "games_trial"

    def __str__(self) -> str:
        return f"Test of {self.format}"


class OpeningTrial(Experiment):
    """The search for a format's even openings."""

    def __str__(self) -> str:
        return f"Even openings of {self.format}"
