from typing import Any, ClassVar

from allauth.account.models import EmailAddress
from django.contrib.auth.models import AbstractBaseUser, BaseUserManager, PermissionsMixin
from django.db import models, transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from common.names import MAX_NAME_LENGTH, is_reserved, is_retired
from common.stand_ins import StandIn, shown_name

# In front, so that a narrow screen that cuts a name short still shows it.
BOT_LABEL = "BOT "
MAX_BOT_NAME_LENGTH = MAX_NAME_LENGTH - len(BOT_LABEL)


def name_from(email: str) -> str:
    """The name of an account that gave none."""
    name = email.partition("@")[0][:MAX_NAME_LENGTH]
    return StandIn.PLAYER.value if is_reserved(name) or is_retired(name) else name


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(email__iexact=username)

    def create_user(self, email: str, password: str | None = None, **fields: Any) -> "User":
        """An account whose address counts as confirmed, since its maker vouches for it."""
        email = email.strip().lower()
        fields.setdefault("name", name_from(email))
        user = self.model(email=email, **fields)
        user.set_password(password)
        with transaction.atomic():
            user.save()
            EmailAddress.objects.create(user=user, email=email, primary=True, verified=True)
        return user

    def create_superuser(self, email: str, password: str | None = None, **fields: Any) -> "User":
        return self.create_user(email, password, is_staff=True, is_superuser=True, **fields)


class User(AbstractBaseUser, PermissionsMixin):
    email = models.EmailField(_("email"), unique=True)
    name = models.CharField(_("name"), max_length=MAX_NAME_LENGTH)
    is_active = models.BooleanField(_("is active"), default=True)
    is_staff = models.BooleanField(_("is staff"), default=False)
    date_joined = models.DateTimeField(_("date joined"), default=timezone.now)
    time_zone = models.CharField(max_length=64, default="UTC", help_text="For dates in mail.")
    # The one in which they last read a page.
    mail_language = models.CharField(max_length=15, blank=True, default="", editable=False)
    signed_up_as = models.ForeignKey(
        "Player",
        models.SET_NULL,
        null=True,
        editable=False,
        related_name="+",
        help_text="The guest whose games move here at the first login, on whatever device.",
    )

    USERNAME_FIELD = EMAIL_FIELD = "email"

    objects: ClassVar[UserManager] = UserManager()

    class Meta:
        verbose_name, verbose_name_plural = _("user"), _("users")

    def __str__(self) -> str:
        return self.email

    def get_short_name(self) -> str:
        return self.name

    @property
    def is_confirmed(self) -> bool:
        return bool(EmailAddress.objects.filter(user=self, verified=True).exists())


class PlayerQuerySet(models.QuerySet["Player"]):
    def guests(self) -> "PlayerQuerySet":
        return self.filter(user=None, is_bot=False, circle="")

    def members(self) -> "PlayerQuerySet":
        """Those who sign in with a club's card."""
        return self.exclude(circle="")


class Player(models.Model):
    """Whoever rounds and preferences belong to.

    That is an account, a guest known by their session, a bot known by its token, or a club's
    member known by their card.
    """

    user = models.OneToOneField(User, models.CASCADE, null=True, related_name="player")
    guest_name = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    is_bot = models.BooleanField(default=False)
    bot_name = models.CharField(max_length=MAX_BOT_NAME_LENGTH, blank=True)
    maker = models.ForeignKey(User, models.CASCADE, null=True, related_name="bots")
    created_at = models.DateTimeField(_("created at"), default=timezone.now)
    # A guest who made way for someone else: the browser that can bring them back, and since when.
    left_in = models.CharField(max_length=32, blank=True, default="", db_index=True)
    left_at = models.DateTimeField(null=True)
    # For a card's member, the code of their club. `accounts.circles` says what follows from it.
    circle = models.CharField(max_length=6, blank=True, default="", editable=False)
    # Their sessions hold it too, so changing it signs them out everywhere.
    card_mark = models.CharField(max_length=32, blank=True, default="", editable=False)
    # Blank until they choose one.
    language = models.CharField(max_length=15, blank=True, default="", editable=False)
    suspended_for = models.CharField(
        _("suspended for"),
        max_length=300,
        blank=True,
        default="",
        help_text=_("The reason that they are shown. Blank unless they are suspended."),
    )

    objects = PlayerQuerySet.as_manager()

    class Meta:
        verbose_name, verbose_name_plural = _("player"), _("players")

    def __str__(self) -> str:
        return shown_name(self.name)

    @property
    def name(self) -> str:
        if self.is_bot:
            return f"{BOT_LABEL}{self.bot_name}"
        return self.user.name if self.user else self.guest_name or StandIn.GUEST.value

    @property
    def is_guest(self) -> bool:
        """Only a guest is asked for a name. Everyone else has their own."""
        return self.user_id is None and not self.is_bot and not self.is_member

    @property
    def is_member(self) -> bool:
        """Whether they sign in with a card. An account that has joined a club does not."""
        return bool(self.circle)


class Token(models.Model):
    """What a program shows to play as a bot. The secret itself is never stored."""

    bot = models.ForeignKey(Player, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True)
    ending = models.CharField(max_length=4, help_text="For its maker to tell it from the others.")
    created_at = models.DateTimeField(default=timezone.now)
    used_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"…{self.ending}"
