import secrets
import string
from dataclasses import fields
from datetime import timedelta
from enum import StrEnum
from functools import cached_property

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext, pgettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from accounts.models import Player
from common.names import MAX_NAME_LENGTH
from common.stand_ins import shown_name
from engine.opponent.strengths import Strength
from engine.rules.formats import Format
from engine.rules.gravity import Direction, Gravity
from engine.rules.match import Leg, decided_result
from engine.rules.position import Position, Result, Side
from games.models.terms import FORMAT_LENGTH, CarriesTerms
from games.values import unnamed
from games.values.clocks import ClockState
from games.values.conclusion import Conclusion, Ending
from games.values.labels import LABELS

_STRENGTHS = {
    Strength.CASUAL: pgettext_lazy("after the computer’s name", "casual"),
    Strength.TACTICAL: pgettext_lazy("after the computer’s name", "tactical"),
    Strength.STRATEGIC: pgettext_lazy("after the computer’s name", "strategic"),
}


def choices_of(codes: type[StrEnum]) -> list[tuple[str, StrOrPromise]]:
    return [(str(code), LABELS[codes][code]) for code in codes]


def new_round_id() -> str:
    """Unguessable: 16 letters and digits hold 95 bits."""
    return "".join(secrets.choice(string.ascii_letters + string.digits) for _ in range(16))


class Kind(models.TextChoices):
    COMPUTER = "computer", _("Against the computer")
    DEVICE = "device", _("Two on one device")
    ROOM = "room", _("In a room")
    IMPORTED = "imported", _("Imported")


class RoundQuerySet(models.QuerySet["Round"]):
    def played_by(self, player: Player) -> "RoundQuerySet":
        return self.filter(Q(white=player) | Q(black=player)).order_by("-started_at")

    def played_here(self) -> "RoundQuerySet":
        """Without imported games. Every count of the site's rounds starts from this."""
        return self.exclude(kind=Kind.IMPORTED)

    def imported_by(self, player: Player) -> "RoundQuerySet":
        return self.filter(owner=player, kind=Kind.IMPORTED)

    def kept_by(self, player: Player) -> "RoundQuerySet":
        """Those that they played or imported."""
        return self.played_by(player) | self.imported_by(player)

    def in_play(self) -> "RoundQuerySet":
        return self.filter(ending="")

    def resumable(self, player: Player, format: Format) -> "Round | None":
        """The player's last round of their own, if there is more of it or its match to play."""
        theirs = self.played_here().filter(owner=player, format=str(format))
        last = theirs.order_by("-changed_at").first()
        return last if last and (last.awaits_second_leg or not last.is_over) else None

    def awaiting_computer(self) -> "RoundQuerySet":
        return self.filter(computer_due_at__isnull=False)

    def still_to_learn(self) -> "RoundQuerySet":
        return self.filter(is_learnable=True)


class Round(CarriesTerms):
    """One play of a format, of any kind. Change it only through `games.play.rounds`."""

    id = models.CharField(primary_key=True, max_length=16, default=new_round_id, editable=False)
    format = models.CharField(
        pgettext_lazy("field of a round", "format"), max_length=FORMAT_LENGTH, db_index=True
    )
    gravity = models.CharField(
        pgettext_lazy("field of a round", "gravity"), max_length=16, choices=choices_of(Gravity)
    )  # for filtering
    kind = models.CharField(pgettext_lazy("field of a round", "kind"), max_length=8, choices=Kind)
    strength = models.CharField(
        pgettext_lazy("field of a round", "strength"),
        max_length=10,
        choices=choices_of(Strength),
        blank=True,
    )
    level = models.PositiveSmallIntegerField(
        pgettext_lazy("field of a round", "level"), null=True
    )  # on the computer's finer ladder
    is_my_level = models.BooleanField(default=False)  # so "Play again" picks the level afresh
    is_side_random = models.BooleanField(default=False)  # and draws the side afresh
    computer_side = models.CharField(max_length=5, choices=choices_of(Side), blank=True)
    room_code = models.CharField(
        pgettext_lazy("field of a round", "room code"), max_length=6, blank=True, db_index=True
    )
    white = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    black = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    white_name = models.CharField(
        pgettext_lazy("field of a round", "white name"), max_length=MAX_NAME_LENGTH
    )
    black_name = models.CharField(
        pgettext_lazy("field of a round", "black name"), max_length=MAX_NAME_LENGTH
    )

    # Only an owner may restart a round, and it is deleted with them. A shared round has none.
    owner = models.ForeignKey(Player, models.CASCADE, null=True, related_name="+")
    allows_undo = models.BooleanField(default=False)
    allows_hints = models.BooleanField(default=False)
    allows_takebacks = models.BooleanField(default=False)  # if the opponent agrees
    is_in_event = models.BooleanField(default=False)
    # In a room that is a club's, or that seats a card's member. Other rooms end with no look-up.
    is_in_circle = models.BooleanField(default=False)

    # An imported game seats nobody. Its owner says which side was theirs, and keeps a line once.
    owner_side = models.CharField(max_length=5, choices=choices_of(Side), blank=True)
    line_key = models.CharField(max_length=64, blank=True)
    guessed_moves = models.PositiveSmallIntegerField(default=0)  # given ones, in a guessed order

    version = models.PositiveIntegerField(default=0)  # goes up with every change to the play
    # Goes up when time, names or seats change between moves. A move on its way stays valid.
    revision = models.PositiveIntegerField(default=0)
    moves = models.JSONField(
        pgettext_lazy("field of a round", "moves"), default=list
    )  # the squares picked
    move_times = models.JSONField(
        pgettext_lazy("field of a round", "move times"), default=list
    )  # milliseconds of play
    # Random gravity's draws. After an undo the last of them are ahead of play, and secret.
    directions = models.JSONField(pgettext_lazy("field of a round", "directions"), default=list)
    given_moves = models.PositiveSmallIntegerField(
        pgettext_lazy("field of a round", "given moves"), default=0
    )  # how many the opening has
    hints = models.JSONField(pgettext_lazy("field of a round", "hints"), default=list)
    was_undone = models.BooleanField(pgettext_lazy("field of a round", "was undone"), default=False)

    # Read and written as `conclusion`.
    result = models.CharField(
        pgettext_lazy("field of a round", "result"),
        max_length=5,
        choices=choices_of(Result),
        blank=True,
    )
    ending = models.CharField(
        pgettext_lazy("field of a round", "ending"), max_length=12, choices=Ending, blank=True
    )
    match_result = models.CharField(max_length=5, choices=choices_of(Result), blank=True)

    # Its series and its match. Every result here is in this round's own colours.
    previous = models.OneToOneField("self", models.SET_NULL, null=True, related_name="+")
    earlier_score = models.JSONField(default=dict)
    leg = models.PositiveSmallIntegerField(default=0)  # 1 or 2 in a match
    first_leg_result = models.CharField(max_length=5, choices=choices_of(Result), blank=True)
    first_leg_moves = models.PositiveSmallIntegerField(default=0)

    # Read and written as `clocks`.
    clock_has_started = models.BooleanField(default=False)
    white_ms = models.BigIntegerField(default=0)
    black_ms = models.BigIntegerField(default=0)
    first_move_seconds = models.PositiveIntegerField(default=0)
    deadline = models.DateTimeField(null=True)
    turn_starts_ms = models.JSONField(default=list)
    held_until = models.DateTimeField(null=True)
    held_ms = models.PositiveIntegerField(default=0)

    # The timer runs until `attended_until`, which an open page keeps ahead of the present.
    attended_until = models.DateTimeField(default=timezone.now)
    time_away = models.DurationField(default=timedelta)

    started_at = models.DateTimeField(
        pgettext_lazy("field of a round", "started at"), default=timezone.now, db_index=True
    )
    changed_at = models.DateTimeField(default=timezone.now)
    computer_due_at = models.DateTimeField(null=True)  # past this, its turn is queued again
    is_learnable = models.BooleanField(default=False)  # finished, and not yet trained on

    objects = RoundQuerySet.as_manager()

    class Meta:
        verbose_name = pgettext_lazy("one play of a game", "round")
        verbose_name_plural = pgettext_lazy("one play of a game", "rounds")
        # No default ordering: it would lead a sweep to walk every round instead of its own index.
        indexes = [
            models.Index(
                fields=["computer_due_at"],
                condition=Q(computer_due_at__isnull=False),
                name="round_awaiting_computer",
            ),
            models.Index(
                fields=["format", "changed_at"],
                condition=Q(is_learnable=True),
                name="round_learnable",
            ),
            models.Index(
                fields=["changed_at", "format"], condition=Q(is_learnable=True), name="round_fresh"
            ),
            models.Index(fields=["changed_at"], condition=Q(ending=""), name="round_in_play"),
            models.Index(
                fields=["deadline"], condition=Q(deadline__isnull=False), name="round_deadline"
            ),
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["owner", "line_key"], condition=Q(kind="imported"), name="imported_once"
            )
        ]

    def __str__(self) -> str:
        facts = {"white": self.white_shown, "black": self.black_shown, "format": self.format}
        # Translators: A round, by its two players' names and its format, such as 7x6-4-down.
        return gettext("%(white)s and %(black)s, %(format)s") % facts

    def get_absolute_url(self) -> str:
        return reverse("round", args=[self.pk])

    @cached_property
    def position(self) -> Position:
        return Position.after(
            Format.parse(self.format), self.moves, map(Direction, self.directions)
        )

    @property
    def conclusion(self) -> Conclusion | None:
        if not self.ending:
            return None
        results = (Result(each) if each else None for each in (self.result, self.match_result))
        return Conclusion(Ending(self.ending), *results)

    @conclusion.setter
    def conclusion(self, conclusion: Conclusion) -> None:
        self.ending, self.result = conclusion.ending, conclusion.result or ""
        self.match_result = conclusion.match_result or ""

    @property
    def clocks(self) -> ClockState:
        return ClockState(*(getattr(self, field.name) for field in fields(ClockState)))

    @clocks.setter
    def clocks(self, clocks: ClockState) -> None:
        for field in fields(clocks):
            setattr(self, field.name, getattr(clocks, field.name))

    @property
    def is_over(self) -> bool:
        return bool(self.ending)

    @property
    def is_imported(self) -> bool:
        return self.kind == Kind.IMPORTED

    @property
    def turn(self) -> Side:
        return Side.to_move_after(len(self.moves))

    @property
    def own_moves(self) -> int:
        """How many moves the players have made, which leaves out the given ones."""
        return len(self.moves) - self.given_moves

    @property
    def had_help(self) -> bool:
        return bool(self.hints or self.was_undone)

    @property
    def hinted_plies(self) -> list[int]:
        return [hint["ply"] for hint in self.hints]

    @property
    def is_held(self) -> bool:
        return bool(self.held_until and self.held_until > timezone.now())

    @property
    def is_withheld(self) -> bool:
        """Whether it must stay out of exports and away from the engine for now."""
        return not self.is_over and (self.is_rated or self.is_in_event)

    @property
    def computer_label(self) -> str:
        """Such as "tactical" or "level 5". Blank with no computer."""
        if self.level:
            return pgettext("after the computer’s name", "level %(number)d") % {
                "number": self.level
            }
        return str(_STRENGTHS[Strength(self.strength)]) if self.strength else ""

    @property
    def white_shown(self) -> str:
        return self.shown_name_of(Side.WHITE)

    @property
    def black_shown(self) -> str:
        return self.shown_name_of(Side.BLACK)

    @property
    def elapsed_ms(self) -> int:
        """Time played, which leaves out time when no player had the round open."""
        until = min(timezone.now(), self.attended_until)
        return max(round((until - self.started_at - self.time_away).total_seconds() * 1000), 0)

    @property
    def is_attended(self) -> bool:
        return self.attended_until > timezone.now()

    @property
    def first_leg(self) -> Leg | None:
        """In the second round of a match, how the first went."""
        return Leg(Result(self.first_leg_result), self.first_leg_moves) if self.leg == 2 else None

    @property
    def decided_match(self) -> Result | None:
        """The match's result, once no end of this round could change it."""
        if self.is_over or (first := self.first_leg) is None:
            return None
        return decided_result(first, len(self.moves), self.given_moves)

    @property
    def awaits_second_leg(self) -> bool:
        return self.leg == 1 and bool(self.result) and not self.match_result

    @property
    def match_id(self) -> str | None:
        """A match goes by the id of its first round."""
        return {1: self.pk, 2: self.previous_id}.get(self.leg)

    @property
    def score(self) -> dict[str, int]:
        """Rounds won and drawn in this series, this one included."""
        return {str(key): self.earlier_score.get(key, 0) + (key == self.result) for key in Result}

    @property
    def group(self) -> str:
        """The channel-layer group that hears of its changes."""
        return room_group(self.room_code) if self.room_code else round_group(self.pk)

    def name_of(self, side: str) -> str:
        return self.white_name if side == Side.WHITE else self.black_name

    def shown_name_of(self, side: str) -> str:
        """In the reader's language, if it only stands in for a name."""
        name = shown_name(self.name_of(side))
        return unnamed.worded(name) if self.kind in (Kind.DEVICE, Kind.IMPORTED) else name

    def is_turn_of(self, player_id: int | None) -> bool:
        return self.player_id_of(self.turn) == player_id

    def player_id_of(self, side: str) -> int | None:
        return self.white_id if side == Side.WHITE else self.black_id

    def seat(self, side: Side, player_id: int | None, name: str) -> None:
        if side is Side.WHITE:
            self.white_id, self.white_name = player_id, name
        else:
            self.black_id, self.black_name = player_id, name

    def sides_of(self, player_id: int | None) -> list[Side]:
        seats = {Side.WHITE: self.white_id, Side.BLACK: self.black_id}
        return [side for side, seated in seats.items() if player_id and seated == player_id]

    def is_imported_by(self, player: Player) -> bool:
        return self.is_imported and self.owner_id == player.pk

    def learner_of(self, side: Side) -> Player | None:
        """Whose progress this side's moves count for."""
        return self.owner if side == self.owner_side else getattr(self, side)


def round_group(round_id: str) -> str:
    return f"round.{round_id}"


def room_group(code: str) -> str:
    return f"room.{code}"
