"""Ratings, their history, and who keeps theirs out of sight."""

from datetime import datetime

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from games.models import Round
from games.models.terms import FORMAT_LENGTH
from ratings.glicko import Skill

_NEWCOMER = Skill()


class Rating(models.Model):
    """An account's rating in one family of formats. Only `ratings.counting` changes it."""

    player = models.ForeignKey(
        Player,
        models.CASCADE,
        related_name="ratings",
        verbose_name=pgettext_lazy("field of a rating", "player"),
    )
    family = models.CharField(
        pgettext_lazy("field of a rating", "family"), max_length=FORMAT_LENGTH
    )
    value = models.FloatField(pgettext_lazy("field of a rating", "value"), default=_NEWCOMER.value)
    deviation = models.FloatField(
        pgettext_lazy("field of a rating", "deviation"), default=_NEWCOMER.deviation
    )  # as it was at `played_at`
    volatility = models.FloatField(
        pgettext_lazy("field of a rating", "volatility"), default=_NEWCOMER.volatility
    )
    results = models.PositiveIntegerField(pgettext_lazy("field of a rating", "results"), default=0)
    played_at = models.DateTimeField(
        pgettext_lazy("field of a rating", "played at"), default=timezone.now
    )
    # Follows from the fields above. It is stored so that the leaderboard can filter on it.
    established_until = models.DateTimeField(
        pgettext_lazy("field of a rating", "established until"), default=timezone.now
    )

    class Meta:
        verbose_name = _("rating")
        verbose_name_plural = _("ratings")
        db_table = "games_rating"
        constraints = [models.UniqueConstraint(fields=["player", "family"], name="one_rating")]
        indexes = [models.Index(fields=["family", "-value"], name="rating_leaderboard")]

    def __str__(self) -> str:
        # Translators: A rating, by its player's name and a format such as 7x6-4-down.
        return gettext("%(name)s in %(format)s") % {"name": self.player, "format": self.family}

    @property
    def skill(self) -> Skill:
        return self.skill_at(timezone.now())

    def skill_at(self, moment: datetime) -> Skill:
        return Skill(self.value, self.deviation, self.volatility).rested(moment - self.played_at)


class RatingChange(models.Model):
    """What one contest did to one rating. `round` is the contest's last."""

    rating = models.ForeignKey(Rating, models.CASCADE, related_name="changes")
    round = models.ForeignKey(
        Round,
        models.CASCADE,
        related_name="+",
        verbose_name=pgettext_lazy("field of a rating", "round"),
    )
    points = models.FloatField(pgettext_lazy("field of a rating", "points"))
    before = models.FloatField(pgettext_lazy("field of a rating", "before"))
    after = models.FloatField(pgettext_lazy("field of a rating", "after"))
    at = models.DateTimeField(pgettext_lazy("field of a rating", "at"), default=timezone.now)

    class Meta:
        verbose_name = _("rating change")
        verbose_name_plural = _("rating changes")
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
        verbose_name = _("hidden profile")
        verbose_name_plural = _("hidden profiles")
        db_table = "games_hiddenprofile"

    def __str__(self) -> str:
        return str(self.player)
