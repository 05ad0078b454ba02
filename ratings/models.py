"""Ratings, their history, and who keeps theirs out of sight."""

from datetime import datetime

from django.db import models
from django.utils import timezone

from accounts.models import Player
from games.models import Round
from games.models.terms import FORMAT_LENGTH
from ratings.glicko import Skill

_NEWCOMER = Skill()


class Rating(models.Model):
    """An account's rating in one family of formats. Only `ratings.counting` changes it."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="ratings")
    family = models.CharField(max_length=FORMAT_LENGTH)
    value = models.FloatField(default=_NEWCOMER.value)
    deviation = models.FloatField(default=_NEWCOMER.deviation)  # as it was at `played_at`
    volatility = models.FloatField(default=_NEWCOMER.volatility)
    results = models.PositiveIntegerField(default=0)
    played_at = models.DateTimeField(default=timezone.now)
    # Follows from the fields above. It is stored so that the leaderboard can filter on it.
    established_until = models.DateTimeField(default=timezone.now)

    class Meta:
        db_table = "games_rating"
        constraints = [models.UniqueConstraint(fields=["player", "family"], name="one_rating")]
        indexes = [models.Index(fields=["family", "-value"], name="rating_leaderboard")]

    def __str__(self) -> str:
        return f"{self.player} in {self.family}"

    @property
    def skill(self) -> Skill:
        return self.skill_at(timezone.now())

    def skill_at(self, moment: datetime) -> Skill:
        return Skill(self.value, self.deviation, self.volatility).rested(moment - self.played_at)


class RatingChange(models.Model):
    """What one contest did to one rating. `round` is the contest's last."""

    rating = models.ForeignKey(Rating, models.CASCADE, related_name="changes")
    round = models.ForeignKey(Round, models.CASCADE, related_name="+")
    points = models.FloatField()
    before = models.FloatField()
    after = models.FloatField()
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        db_table = "games_ratingchange"
        ordering = ["-id"]
        constraints = [models.UniqueConstraint(fields=["round", "rating"], name="counted_once")]

    def __str__(self) -> str:
        return f"{self.gain:+}".replace("-", "−")

    @property
    def gain(self) -> int:
        """The difference between the two ratings as they are shown."""
        return round(self.after) - round(self.before)


class HiddenProfile(models.Model):
    """This player stays off the profiles and the leaderboard."""

    player = models.OneToOneField(
        Player, models.CASCADE, primary_key=True, related_name="hidden_profile"
    )

    class Meta:
        db_table = "games_hiddenprofile"

    def __str__(self) -> str:
        return str(self.player)
