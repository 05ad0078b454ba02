"""What is kept for one player, apart from their rounds."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from common.names import MAX_NAME_LENGTH
from games.models.terms import FORMAT_LENGTH


class Preferences(models.Model):
    """Only what the player chose, so that a guest's defaults never override an account's choice."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    format = models.CharField(max_length=FORMAT_LENGTH, blank=True)  # blank for the whole site
    chosen = models.JSONField(default=dict)

    class Meta:
        verbose_name = verbose_name_plural = _("preferences")
        constraints = [models.UniqueConstraint(fields=["player", "format"], name="one_preference")]

    def __str__(self) -> str:
        return f"{self.player}: {self.format}" if self.format else str(self.player)


class SavedGame(models.Model):
    """A player's name for a format."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    format = models.CharField(max_length=FORMAT_LENGTH)
    name = models.CharField(max_length=MAX_NAME_LENGTH)

    class Meta:
        verbose_name = _("saved game")
        verbose_name_plural = _("saved games")
        ordering = ["-id"]
        constraints = [models.UniqueConstraint(fields=["player", "format"], name="one_saved_game")]

    def __str__(self) -> str:
        return self.name
