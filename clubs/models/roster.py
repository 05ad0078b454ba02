"""A club and the people in it."""

from secrets import token_urlsafe

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts.models import Player
from games.models.terms import FORMAT_LENGTH
from rooms import codes

MAX_CLUB_NAME_LENGTH = 60


def new_invitation() -> str:
    return token_urlsafe(16)


class Club(models.Model):
    code = models.CharField(_("code"), primary_key=True, max_length=codes.LENGTH)
    name = models.CharField(
        pgettext_lazy("of a club, an event or the site", "name"), max_length=MAX_CLUB_NAME_LENGTH
    )
    format = models.CharField(max_length=FORMAT_LENGTH, default="7x6-4-down")  # its usual game
    language = models.CharField(max_length=15, blank=True, default="")  # for those with cards
    invitation = models.CharField(max_length=22, default=new_invitation, editable=False)
    created_at = models.DateTimeField(_("created at"), default=timezone.now)

    class Meta:
        verbose_name, verbose_name_plural = _("club"), _("clubs")
        ordering = ["created_at", "code"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("club", args=[self.code])

    @classmethod
    def language_of(cls, code: str) -> str:
        return cls.objects.filter(pk=code).values_list("language", flat=True).first() or ""


class Coach(models.Model):
    """The one who has been there longest is the head coach."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="coaches")
    player = models.ForeignKey(Player, models.CASCADE, related_name="coaching")

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["club", "player"], name="coach_once")]

    def __str__(self) -> str:
        return self.player.name


class Member(models.Model):
    """Someone with a card, or an account that took the club's invitation."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="members")
    player = models.ForeignKey(Player, models.CASCADE, related_name="memberships")
    # What the list that added them said, by which they are known again after a rename.
    listed_as = models.TextField(blank=True)
    joined_at = models.DateTimeField(default=timezone.now)
    seen_at = models.DateTimeField(null=True)  # for an account, only on the club's own pages

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["club", "player"], name="member_once")]

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        return self.player.name

    @property
    def has_card(self) -> bool:
        return self.player.is_member


class Card(models.Model):
    """What a member signs in with. The code itself is never stored."""

    member = models.OneToOneField(Member, models.CASCADE, related_name="card")
    digest = models.CharField(max_length=64, unique=True)
    made_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.member.name
