"""Challenges, and who will not play whom."""

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from games.models import CarriesTerms
from games.values.terms import Terms
from rooms import codes


class ChallengeQuerySet(models.QuerySet["Challenge"]):
    def unanswered(self) -> "ChallengeQuerySet":
        return self.filter(status=Challenge.Status.OPEN)

    def unlapsed(self) -> "ChallengeQuerySet":
        return self.filter(lapses_at__gt=timezone.now()).exclude(poster__user__is_active=False)


class Challenge(CarriesTerms):
    """An offer to play. Once answered it stays a little, so that its poster learns the answer."""

    class Status(models.TextChoices):
        OPEN = "open", pgettext_lazy("state of a challenge", "Open")
        ACCEPTED = "accepted", pgettext_lazy("state of a challenge", "Accepted")
        DECLINED = "declined", pgettext_lazy("state of a challenge", "Declined")

    # Translators: the player who posted a challenge.
    poster = models.ForeignKey(Player, models.CASCADE, related_name="+", verbose_name=_("poster"))
    # Whom it is for. An open challenge has nobody until it is accepted.
    opponent = models.ForeignKey(
        Player, models.CASCADE, null=True, related_name="+", verbose_name=_("opponent")
    )
    # It needs its poster present: any pace but days a move.
    is_live = models.BooleanField(pgettext_lazy("played at one sitting", "is live"))
    # Set if it was made on a circle's own page, to someone else in that circle.
    circle = models.CharField(max_length=codes.LENGTH, blank=True, default="")

    status = models.CharField(_("status"), max_length=8, choices=Status, default=Status.OPEN)
    room = models.ForeignKey(
        "rooms.Room", models.CASCADE, null=True, related_name="+", verbose_name=_("room")
    )
    posted_at = models.DateTimeField(_("posted at"), default=timezone.now)
    # The poster's socket keeps pushing this back for a live one, and `channel` names that socket.
    lapses_at = models.DateTimeField(_("lapses at"), db_index=True)
    channel = models.CharField(max_length=100, blank=True)

    objects = ChallengeQuerySet.as_manager()

    class Meta:
        ordering = ["id"]
        verbose_name = _("challenge")
        verbose_name_plural = _("challenges")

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
        return pace_of(self.terms)


def pace_of(terms: Terms) -> str:
    untimed = [] if terms.clock else [gettext("No clock")]
    unrated = [] if terms.is_rated else [gettext("unrated")]
    return " · ".join([*untimed, *terms.summary, *unrated])


class Block(models.Model):
    # Translators: the player who blocked another.
    blocker = models.ForeignKey(Player, models.CASCADE, related_name="+", verbose_name=_("blocker"))
    blocked = models.ForeignKey(
        Player, models.CASCADE, related_name="+", verbose_name=_("blocked player")
    )
    at = models.DateTimeField(_("blocked at"), default=timezone.now)

    class Meta:
        ordering = ["-at"]
        verbose_name = pgettext_lazy("of one player by another", "block")
        verbose_name_plural = pgettext_lazy("of one player by another", "blocks")
        constraints = [models.UniqueConstraint(fields=["blocker", "blocked"], name="one_block")]

    def __str__(self) -> str:
        return gettext("%(blocker)s blocks %(blocked)s") % {
            "blocker": self.blocker,
            "blocked": self.blocked,
        }

    @classmethod
    def parts(cls, *pair: int | None) -> bool:
        """Whether either of these two players has blocked the other."""
        return cls.objects.filter(blocker__in=pair, blocked__in=pair).exists()
