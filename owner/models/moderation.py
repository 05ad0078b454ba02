"""Reports of players, and the names that nobody may have again."""

from collections.abc import Collection

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from common.names import MAX_NAME_LENGTH


class ReportQuerySet(models.QuerySet["Report"]):
    def open(self) -> "ReportQuerySet":
        return self.filter(closed_at=None)


class Report(models.Model):
    class Reason(models.TextChoices):
        NAME = "name", _("A rude or misleading name")
        CONDUCT = "conduct", _("Cheating or unkind conduct")

    class Place(models.TextChoices):
        ROOM = "room", _("A room")
        PROFILE = "profile", _("A profile")
        CHALLENGE = "challenge", _("A challenge")
        EVENT = "event", _("An event")

    class Outcome(models.TextChoices):
        RENAMED = "renamed", _("Renamed")
        SUSPENDED = "suspended", _("Suspended")
        DISMISSED = "dismissed", _("Dismissed")

    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    reporter = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    reason = models.CharField(_("reason"), max_length=8, choices=Reason)
    details = models.TextField(_("details"), blank=True)
    made_at = models.DateTimeField(pgettext_lazy("when a report was", "made"), default=timezone.now)

    # The evidence is copied, because names change and challenges go.
    name = models.CharField(_("name"), max_length=MAX_NAME_LENGTH)
    place = models.CharField(
        pgettext_lazy("where a player was reported", "place"), max_length=10, choices=Place
    )
    key = models.CharField(max_length=20)  # the place's code or number
    title = models.CharField(max_length=100, blank=True)  # an event's name
    format = models.CharField(max_length=40, blank=True)
    rounds = models.JSONField(default=list)  # the ids of their latest there

    outcome = models.CharField(
        pgettext_lazy("of a report", "outcome"), max_length=10, choices=Outcome, blank=True
    )
    closed_at = models.DateTimeField(
        pgettext_lazy("when a report was", "closed"), null=True, db_index=True
    )

    objects = ReportQuerySet.as_manager()

    class Meta:
        ordering = ["made_at", "pk"]
        default_permissions = ("view", "change")
        verbose_name = pgettext_lazy("a complaint", "report")
        verbose_name_plural = pgettext_lazy("a complaint", "reports")

    def __str__(self) -> str:
        # No name: the admin's log keeps this text after the player has been erased.
        # Translators: A complaint, by its number.
        return gettext("Report %(number)d") % {"number": self.pk}


class RetiredName(models.Model):
    name = models.CharField(_("name"), max_length=MAX_NAME_LENGTH)
    likeness = models.TextField(unique=True)  # see `common.names.likeness`
    retired_at = models.DateTimeField(
        pgettext_lazy("when a name was", "retired"), default=timezone.now
    )

    class Meta:
        ordering = ["-retired_at", "pk"]
        default_permissions = ("view", "delete")
        # Translators: A name that the staff took away, and that nobody can take again.
        verbose_name = _("retired name")
        verbose_name_plural = _("retired names")

    def __str__(self) -> str:
        return self.name

    @classmethod
    def among(cls, likenesses: Collection[str]) -> set[str]:
        return set(cls.objects.filter(likeness__in=likenesses).values_list("likeness", flat=True))
