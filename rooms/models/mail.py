from django.db import models

from games.models import Round


class TurnMail(models.Model):
    """A mail about one turn. The row is made first, so that it is sent at most once."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="+")
    version = models.PositiveIntegerField()  # the round's, during that turn
    is_reminder = models.BooleanField()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["round", "version", "is_reminder"], name="one_turn_mail"
            )
        ]

    def __str__(self) -> str:
        return f"{self.round_id}, version {self.version}"
