"""Challenges, and who will not play whom."""

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import Player
from games.models import CarriesTerms
from rooms import codes


class ChallengeQuerySet(models.QuerySet["Challenge"]):
    def unanswered(self) -> "ChallengeQuerySet":
        return self.filter(status=Challenge.Status.OPEN)

    def unlapsed(self) -> "ChallengeQuerySet":
        return self.filter(lapses_at__gt=timezone.now()).exclude(poster__user__is_active=False)


class Challenge(CarriesTerms):
    """An offer to play. Once answered it stays a little, so that its poster learns the answer."""

    class Status(models.TextChoices):
        OPEN = "open"
        ACCEPTED = "accepted"
        DECLINED = "declined"

    poster = models.ForeignKey(Player, models.CASCADE, related_name="+")
    # Whom it is for. An open challenge has nobody until it is accepted.
    opponent = models.ForeignKey(Player, models.CASCADE, null=True, related_name="+")
    is_live = models.BooleanField()  # it needs its poster present: any pace but days a move
    # Set if it was made on a circle's own page, to someone else in that circle.
    circle = models.CharField(max_length=codes.LENGTH, blank=True, default="")

    status = models.CharField(max_length=8, choices=Status, default=Status.OPEN)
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
    def home(self) -> str:
        """The page that lists it, where its poster waits."""
        return (self.circle and codes.page_for(self.circle)) or reverse("lobby")

    @property
    def pace(self) -> str:
        untimed = [] if self.clock else [_("No clock")]
        unrated = [] if self.is_rated else [_("unrated")]
        return " · ".join([*untimed, *self.terms.summary, *unrated])


class Block(models.Model):
    blocker = models.ForeignKey(Player, models.CASCADE, related_name="+")
    blocked = models.ForeignKey(Player, models.CASCADE, related_name="+")
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-at"]
        constraints = [models.UniqueConstraint(fields=["blocker", "blocked"], name="one_block")]

    def __str__(self) -> str:
        return f"{self.blocker} blocks {self.blocked}"

    @classmethod
    def parts(cls, *pair: int | None) -> bool:
        """Whether either of these two players has blocked the other."""
        return cls.objects.filter(blocker__in=pair, blocked__in=pair).exists()
