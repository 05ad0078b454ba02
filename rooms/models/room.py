from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts.models import Player
from common.names import MAX_NAME_LENGTH
from engine.opponent.strengths import Strength
from engine.rules.position import Side
from games.models import CarriesTerms, Round
from games.models.play import choices_of, room_group
from rooms import codes


class Seat(models.TextChoices):
    """A room's two places. The values are how columns and socket messages spell them."""

    FIRST = "host"
    SECOND = "guest"


class Offer(models.TextChoices):
    DRAW = "draw"
    TAKEBACK = "takeback"
    REMATCH = "rematch"


class RoomQuerySet(models.QuerySet["Room"]):
    def seating(self, player: Player) -> "RoomQuerySet":
        return self.filter(models.Q(host=player) | models.Q(guest=player))

    def still_open(self) -> "RoomQuerySet":
        return self.filter(status=Room.Status.OPEN)

    def live(self) -> "RoomQuerySet":
        """Those played at one sitting, rather than at days a move."""
        return self.exclude(clock__endswith="d")

    def in_use(self) -> "RoomQuerySet":
        """Open, and not merely kept for a rematch that nobody has asked for."""
        is_finished = models.Q(clock__endswith="d", round__ending__gt="")
        return self.still_open().exclude(is_finished & ~models.Q(offers__icontains=Offer.REMATCH))

    def worth_listing(self) -> "RoomQuerySet":
        """In use, without the finished boards of challenges and events."""
        return self.in_use().filter(models.Q(has_host=True) | models.Q(round__ending=""))


class Room(CarriesTerms):
    """Two seats at one board. An invitation, a challenge and an event differ only in who seats."""

    class Starter(models.TextChoices):
        HOST = "host", pgettext_lazy("who starts", "Me")
        GUEST = "guest", pgettext_lazy("who starts", "My friend")
        RANDOM = "random", pgettext_lazy("who starts", "Random")

    class Status(models.TextChoices):
        OPEN = "open", pgettext_lazy("state of a room", "Open")
        CLOSED = "closed", pgettext_lazy("state of a room", "Closed")
        EXPIRED = "expired", pgettext_lazy("state of a room", "Expired")

    code = models.CharField(_("code"), primary_key=True, max_length=codes.LENGTH)
    status = models.CharField(
        _("status"), max_length=7, choices=Status, default=Status.OPEN, db_index=True
    )

    # Translators: the player who has the first move.
    starter = models.CharField(_("starter"), max_length=6, choices=Starter)
    allows_rematch = models.BooleanField(default=True)
    first_move_seconds = models.PositiveIntegerField(default=0)  # or what the clock implies
    came_from = models.CharField(max_length=100, blank=True)  # a page to go back to afterwards
    # The circle whose event or challenge seated them, if any.
    circle = models.CharField(max_length=codes.LENGTH, blank=True, default="", db_index=True)

    # The seats. Read them with `player_id_in` and `name_in`.
    host = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    guest = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    host_name = models.CharField(_("first seat"), max_length=MAX_NAME_LENGTH)
    guest_name = models.CharField(_("second seat"), max_length=MAX_NAME_LENGTH, blank=True)
    has_host = models.BooleanField(default=True)  # the first seat has a host's powers
    is_managed = models.BooleanField(default=False)  # only whoever seated them renames or reseats
    computer_seat = models.CharField(max_length=5, choices=Seat, blank=True)
    strength = models.CharField(max_length=10, choices=choices_of(Strength), blank=True)
    seat_links_issue = models.PositiveIntegerField(default=0)  # raising it voids the private links
    seat_requests = models.JSONField(default=dict)  # who wants a lost seat, by the number they see

    round = models.ForeignKey(
        Round, models.SET_NULL, null=True, related_name="+", verbose_name=_("round")
    )
    white_seat = models.CharField(max_length=5, choices=Seat, blank=True)
    offers = models.JSONField(default=list)  # read both through `rooms.table.offers`
    declined = models.JSONField(default=list)

    version = models.PositiveIntegerField(default=0)
    opened_at = models.DateTimeField(_("opened at"), default=timezone.now)
    changed_at = models.DateTimeField(default=timezone.now)

    objects = RoomQuerySet.as_manager()

    class Meta:
        ordering = ["-opened_at"]
        verbose_name = _("room")
        verbose_name_plural = _("rooms")

    def __str__(self) -> str:
        return self.code

    def get_absolute_url(self) -> str:
        return reverse("room", args=[self.code])

    @property
    def is_open(self) -> bool:
        return self.status == Room.Status.OPEN

    @property
    def is_live(self) -> bool:
        return not self.clock.endswith("d")

    @property
    def group(self) -> str:
        return room_group(self.code)

    def seat_of(self, player_id: int | None) -> Seat | None:
        return next(
            (seat for seat in Seat if player_id and self.player_id_in(seat) == player_id), None
        )

    def player_id_in(self, seat: Seat) -> int | None:
        return self.host_id if seat is Seat.FIRST else self.guest_id

    def player_in(self, seat: Seat) -> Player | None:
        return self.host if seat is Seat.FIRST else self.guest

    def name_in(self, seat: Seat) -> str:
        return self.host_name if seat is Seat.FIRST else self.guest_name

    def side_in(self, seat: Seat) -> Side:
        return Side.WHITE if seat == self.white_seat else Side.BLACK

    def fill(self, seat: Seat, player: Player | None, name: str) -> None:
        if seat is Seat.FIRST:
            self.host, self.host_name = player, name
        else:
            self.guest, self.guest_name = player, name


def other_seat(seat: str) -> Seat:
    return Seat.SECOND if seat == Seat.FIRST else Seat.FIRST
