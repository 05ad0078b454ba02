from django.db import models
from django.utils import timezone
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from games.models.terms import FORMAT_LENGTH


class Learner(models.Model):
    """Where one format's training stands."""

    format = models.CharField(_("format"), max_length=FORMAT_LENGTH, unique=True)
    last_played_at = models.DateTimeField(_("last played at"), default=timezone.now)
    failures = models.PositiveSmallIntegerField(_("sessions with no gain"), default=0)
    practised_at = models.DateTimeField(null=True)  # when the last session that ended began
    # Its version in play was learned before this release's starting model was there to go on from.
    awaits_challenge = models.BooleanField(default=False)
    is_requested = models.BooleanField(_("queued by an admin"), default=False)
    asked_at = models.DateTimeField(_("asked for by a visitor"), null=True, blank=True)
    # Only the holder of the lease may store a result. It runs out if that worker is killed.
    lease = models.CharField(max_length=32, blank=True)
    leased_until = models.DateTimeField(null=True)

    class Meta:
        db_table = "games_learner"
        ordering = ["-last_played_at"]
        verbose_name = _("learned format")
        verbose_name_plural = _("learned formats")

    def __str__(self) -> str:
        return self.format


class ModelVersionQuerySet(models.QuerySet["ModelVersion"]):
    def usable(self) -> "ModelVersionQuerySet":
        """Newest first, so the first is the one in play. The weights load when asked for."""
        return self.filter(status=ModelVersion.Status.GOOD).defer("weights").order_by("-number")


class ModelVersion(models.Model):
    """A model that beat the one before it."""

    class Status(models.TextChoices):
        GOOD = "good", pgettext_lazy("a model’s status", "Good")
        ROLLED_BACK = "rolled_back", _("Rolled Back")
        DAMAGED = "damaged", pgettext_lazy("a model’s status", "Damaged")
        FOREIGN = "foreign", _("Kept for another release")
        DISCARDED = "discarded", _("Discarded to save space")

    learner = models.ForeignKey(Learner, models.CASCADE, related_name="versions")
    number = models.PositiveIntegerField(_("number"))
    status = models.CharField(_("status"), max_length=12, choices=Status, default=Status.GOOD)
    weights = models.BinaryField()
    size = models.PositiveIntegerField(_("bytes"))
    games = models.PositiveBigIntegerField(_("self-play games"))
    rounds = models.PositiveIntegerField(_("people’s rounds"))
    match_games = models.PositiveIntegerField(_("match games"))
    match_score = models.FloatField(_("match score"))
    elo = models.FloatField(_("Elo gained"))
    created_at = models.DateTimeField(_("created at"), default=timezone.now)

    objects = ModelVersionQuerySet.as_manager()

    class Meta:
        db_table = "games_modelversion"
        ordering = ["-number"]
        verbose_name = _("model version")
        verbose_name_plural = _("model versions")
        constraints = [models.UniqueConstraint(fields=["learner", "number"], name="one_version")]

    def __str__(self) -> str:
        return gettext("version %(number)s") % {"number": self.number}


class TrainingSession(models.Model):
    """Time charged to the day's budget. It is charged first, so a killed session counts too."""

    learner = models.ForeignKey(Learner, models.CASCADE, related_name="sessions")
    started_at = models.DateTimeField(default=timezone.now, db_index=True)
    seconds = models.FloatField()

    class Meta:
        db_table = "games_trainingsession"

    def __str__(self) -> str:
        return f"{self.learner}, {self.seconds:.0f} s"
