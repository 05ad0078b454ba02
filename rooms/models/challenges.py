"""Challenges, and who will not play whom."""

from django.db import models
from django.urls import reverse
from django.utils import timezone

from accounts.models import Player
from engine.rules.formats import Format
from games.models.play import FORMAT_LENGTH
from games.play.clocks import Clock
from games.play.terms import Terms


class ChallengeQuerySet(models.QuerySet["Challenge"]):
    def unanswered(self) -> "ChallengeQuerySet":
        return self.filter(status=Challenge.Status.OPEN)

    def unlapsed(self) -> "ChallengeQuerySet":
        return self.filter(lapses_at__gt=timezone.now(), poster__user__is_active=True)


class Challenge(models.Model):
    """An offer to play. Once answered it stays a little, so that its poster learns the answer."""

    class Status(models.TextChoices):
        OPEN = "open"
        ACCEPTED = "accepted"
        DECLINED = "declined"

    poster = models.ForeignKey(Player, models.CASCADE, related_name="+")
    # Whom it is for. An open challenge has nobody until it is accepted.
    opponent = models.ForeignKey(Player, models.CASCADE, null=True, related_name="+")
    format = models.CharField(max_length=FORMAT_LENGTH)
    clock = models.CharField(max_length=12, blank=True)
    is_match = models.BooleanField(default=False)
    is_rated = models.BooleanField(default=False)
    is_live = models.BooleanField()  # it needs its poster present: any pace but days a move

    status = models.CharField(max_length=8, choices=Status, default=Status.OPEN)
    is_mailed = models.BooleanField(default=False)
    room = models.ForeignKey("rooms.Room", models.CASCADE, null=True, related_name="+")
    posted_at = models.DateTimeField(default=timezone.now)
    # The poster's socket keeps pushing this back for a live one, and `channel` names that socket.
    lapses_at = models.DateTimeField(db_index=True)
    channel = models.CharField(max_length=100, blank=True)

    objects = ChallengeQuerySet.as_manager()

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.poster}: {self.format}"

    def get_absolute_url(self) -> str:
        return reverse("challenge", args=[self.pk])

    @property
    def terms(self) -> Terms:
        clock = Clock.parse(self.clock) if self.clock else None
        return Terms(Format.parse(self.format), clock, self.is_match, self.is_rated)

    @property
    def pace(self) -> str:
        clock = self.terms.clock
        words = [clock.label if clock else "No clock", *(["match"] if self.is_match else [])]
        return " · ".join([*words, "rated" if self.is_rated else "unrated"])


class Block(models.Model):
    blocker = models.ForeignKey(Player, models.CASCADE, related_name="+")
    blocked = models.ForeignKey(Player, models.CASCADE, related_name="+")
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-at"]
        constraints = [models.UniqueConstraint(fields=["blocker", "blocked"], name="one_block")]

    def __str__(self) -> str:
        return f"{self.blocker} blocks {self.blocked}"
