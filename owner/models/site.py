"""What the owner has decided about the site, and whom they have invited to it."""

from dataclasses import fields
from datetime import timedelta
from typing import Self

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from accounts.signin.door import SignUps
from common.identity import Identity

INVITATION_LIFE = timedelta(days=30)


class SiteSettings(models.Model):
    """There is one row at most. Until it is saved, the defaults apply."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1, editable=False)
    name = models.CharField(
        pgettext_lazy("of a club, an event or the site", "name"),
        max_length=40,
        default=Identity.name,
    )
    welcome = models.CharField(_("welcome"), max_length=200, blank=True)
    contact = models.EmailField(_("contact address"), blank=True)
    time_zone = models.CharField(_("time zone"), max_length=64, blank=True)
    notice = models.CharField(_("notice"), max_length=200, blank=True)
    language = models.CharField(_("default language"), max_length=15, blank=True)
    about = models.TextField(_("about page"), max_length=10_000, blank=True)
    privacy = models.TextField(_("privacy page"), max_length=10_000, blank=True)
    sign_ups = models.CharField(
        _("who may sign up"), max_length=8, choices=SignUps, default=SignUps.ANYONE
    )
    domains = models.TextField(_("listed domains"), max_length=5000, blank=True)  # one a line

    class Meta:
        verbose_name = verbose_name_plural = _("site settings")
        default_permissions = ("view", "change")
        constraints = [models.CheckConstraint(condition=models.Q(id=1), name="one_site")]

    def __str__(self) -> str:
        return gettext("Site settings")

    @classmethod
    def load(cls) -> Self:
        return cls.objects.first() or cls()

    @classmethod
    def read_identity(cls) -> Identity:
        stored = cls.objects.values(*(field.name for field in fields(Identity))).first()
        return Identity(**stored or {})


class InvitationQuerySet(models.QuerySet["Invitation"]):
    def in_force(self) -> "InvitationQuerySet":
        return self.filter(sent_at__gt=timezone.now() - INVITATION_LIFE)


class Invitation(models.Model):
    """It holds no secret: the address must be confirmed in any case, and that spends it."""

    email = models.EmailField(_("address"), unique=True)
    sent_at = models.DateTimeField(_("sent"), default=timezone.now, db_index=True)

    objects = InvitationQuerySet.as_manager()

    class Meta:
        verbose_name, verbose_name_plural = _("invitation"), _("invitations")
        ordering = ["-sent_at", "email"]
        default_permissions = ("view", "add", "delete")

    def __str__(self) -> str:
        return self.email
