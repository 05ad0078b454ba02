from django.db import models


class Pulse(models.Model):
    """The last moment at which one web process was known to be serving players."""

    process = models.CharField(primary_key=True, max_length=32)
    at = models.DateTimeField()

    class Meta:
        db_table = "games_pulse"

    def __str__(self) -> str:
        return self.process
