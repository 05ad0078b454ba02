from collections.abc import Callable

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import Player
from common.names import MAX_NAME_LENGTH
from engine.opponent.strengths import Strength
from engine.rules.position import Result
from events.systems import standings
from events.systems.history import NOBODY, History, Meeting
from events.systems.standings import DRAW, LOSS, WIN, TieBreak
from games.models import CarriesTerms
from games.models.play import choices_of
from games.play.local import COMPUTER_NAME
from rooms import codes
from rooms.models import Room

MAX_TITLE_LENGTH = 60

# Each says whether this player may organise the events of this circle.
CIRCLE_ORGANISERS: list[Callable[[Player, str], bool]] = []


def organises_for(player: Player, circle: str) -> bool:
    return any(may_organise(player, circle) for may_organise in CIRCLE_ORGANISERS)


class System(models.TextChoices):
    ARENA = "arena", "Arena"
    SWISS = "swiss", "Swiss"
    ROUND_ROBIN = "round_robin", "Round robin"


_TIE_BREAKS = {
    System.ARENA: (standings.WINS, standings.QUALITY),
    System.SWISS: (standings.OPPONENTS, standings.QUALITY, standings.WINS),
    System.ROUND_ROBIN: (standings.HEAD_TO_HEAD, standings.QUALITY, standings.WINS),
}


class Event(CarriesTerms):
    """Change it only inside `events.running.changes.changing`."""

    class Status(models.TextChoices):
        OPEN = "open", "Not started"
        RUNNING = "running"
        PAUSED = "paused"
        OVER = "over", "Finished"

    class Ending(models.TextChoices):
        TIME_UP = "time_up", "The time ran out."
        HEATS_PLAYED = "heats_played", "Every round has been played."
        ALL_MET = "all_met", "Everyone who was still in has played everyone else."
        NO_PAIRING = "no_pairing", "No further round could be paired without a repeat."
        TOO_FEW = "too_few", "Too few players were left to go on."
        NOBODY_RETURNED = "nobody_returned", "It needed players who sat out and did not return."
        ORGANISER = "organiser", "The organiser ended it."

    code = models.CharField(primary_key=True, max_length=codes.LENGTH)
    name = models.CharField(max_length=MAX_TITLE_LENGTH)
    organiser = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    previous = models.ForeignKey("self", models.SET_NULL, null=True, related_name="sequels")
    # Only this circle may see or join it. If blank, anyone may but a card's member.
    circle = models.CharField(max_length=codes.LENGTH, blank=True, default="", db_index=True)

    system = models.CharField(max_length=12, choices=System)
    minutes = models.PositiveSmallIntegerField()  # of an arena
    heats = models.PositiveSmallIntegerField()  # of a Swiss; a round robin works out its own
    computer = models.CharField(max_length=10, choices=choices_of(Strength), blank=True)
    allows_bots = models.BooleanField(default=False)

    status = models.CharField(max_length=7, choices=Status, default=Status.OPEN, db_index=True)
    ending = models.CharField(max_length=16, choices=Ending, blank=True)
    heat = models.PositiveSmallIntegerField(default=0)  # the latest to be paired
    created_at = models.DateTimeField(default=timezone.now)
    started_at = models.DateTimeField(null=True)
    paused_at = models.DateTimeField(null=True)
    pairs_until = models.DateTimeField(null=True)  # in an arena
    # Absences are counted up to here. Time when the site was not serving is left out of them.
    watched_until = models.DateTimeField(default=timezone.now)
    stalled_seconds = models.FloatField(null=True)  # while it waits for those who sit out

    class Meta:
        ordering = ["-created_at"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("event", args=[self.code])

    @property
    def circle_page(self) -> str | None:
        return codes.page_for(self.circle) if self.circle else None

    @property
    def tie_breaks(self) -> tuple[TieBreak, ...]:
        return _TIE_BREAKS[System(self.system)]

    @property
    def is_over(self) -> bool:
        return self.status == Event.Status.OVER

    @property
    def has_started(self) -> bool:
        return self.status != Event.Status.OPEN

    @property
    def admits_at_once(self) -> bool:
        """A latecomer upsets a Swiss or a round robin, so there the organiser decides."""
        return not self.has_started or self.system == System.ARENA

    @property
    def shape(self) -> str:
        """Such as "Swiss, 5 rounds"."""
        if self.system == System.ROUND_ROBIN:
            return self.get_system_display()
        if self.system == System.ARENA:
            count = self.minutes
            words = ngettext("Arena, %(count)d minute", "Arena, %(count)d minutes", count)
        else:
            count = self.heats
            words = ngettext("Swiss, %(count)d round", "Swiss, %(count)d rounds", count)
        return words % {"count": count}

    def ending_text(self) -> str:
        """Why it ended. It is counted afresh, as the organiser may yet give a board a result."""
        if self.ending not in (Event.Ending.ALL_MET, Event.Ending.HEATS_PLAYED):
            return self.get_ending_display()
        if count := self.pairings.filter(decision=Pairing.Decision.VOID).count():
            words = ngettext(
                "The last round is over. %(count)d board was called off.",
                "The last round is over. %(count)d boards were called off.",
                count,
            )
        elif count := self.pairings.filter(decision=Pairing.Decision.FORFEIT).count():
            words = ngettext(
                "The last round is over. %(count)d board was forfeited.",
                "The last round is over. %(count)d boards were forfeited.",
                count,
            )
        else:
            return self.get_ending_display()
        return words % {"count": count}

    def latest_sequel(self) -> "Event | None":
        """The event that was run after this one, or after that, and so on."""
        latest = self
        while sequel := latest.sequels.first():
            latest = sequel
        return None if latest is self else latest

    def is_run_by(self, player: Player | None) -> bool:
        if player is None:
            return False
        return organises_for(player, self.circle) if self.circle else player.pk == self.organiser_id

    def history(self) -> History:
        rows = self.pairings.values_list("white", "black", "result", "decision")
        return History(_meeting(*row) for row in rows)


class Entrant(models.Model):
    """A place in an event. It outlasts its player, and can be handed to another."""

    class State(models.TextChoices):
        WAITING = "waiting", "Asking to join"
        PLAYING = "playing"
        SITTING_OUT = "sitting_out", "Sitting out"
        WITHDRAWN = "withdrawn", "Left"
        REMOVED = "removed"

    UNRANKED = (State.WAITING, State.REMOVED)

    event = models.ForeignKey(Event, models.CASCADE, related_name="entrants")
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    is_renamed = models.BooleanField(default=False)  # the organiser chose this name
    is_bot = models.BooleanField(default=False)
    state = models.CharField(max_length=12, choices=State)
    joined_at = models.DateTimeField(default=timezone.now)
    # A code that hands this place to whoever enters it.
    ticket = models.CharField(max_length=codes.LENGTH, blank=True, db_index=True)
    ticket_expires_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["event", "player"], name="one_place_each")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("event_entrant", args=[self.event_id, self.pk])

    @property
    def is_ranked(self) -> bool:
        return self.state not in Entrant.UNRANKED

    @property
    def has_finished(self) -> bool:
        """They were still in at the end, so nobody should be told that they are playing."""
        still_in = (Entrant.State.PLAYING, Entrant.State.SITTING_OUT)
        return self.state in still_in and self.event.is_over

    @property
    def state_text(self) -> str:
        if self.state == Entrant.State.WAITING and self.event.is_over:
            return _("Not admitted")
        return _("Finished") if self.has_finished else self.get_state_display()


class PairingQuerySet(models.QuerySet["Pairing"]):
    def in_play(self) -> "PairingQuerySet":
        return self.filter(decision="")

    def of(self, entrant: Entrant) -> "PairingQuerySet":
        return self.filter(Q(white=entrant) | Q(black=entrant))


class Pairing(models.Model):
    """One contest, or a bye. Except in a bye, a side with no entrant is the computer's."""

    class Decision(models.TextChoices):
        PLAYED = "played"
        FORFEIT = "forfeit"
        BYE = "bye"
        ORGANISER = "organiser", "Set by the organiser"
        VOID = "void", "Called off"

    event = models.ForeignKey(Event, models.CASCADE, related_name="pairings")
    heat = models.PositiveSmallIntegerField()  # 0 in an arena
    number = models.PositiveIntegerField()  # of its board, within the heat
    # In a match, these are the sides in its first round.
    white = models.ForeignKey(Entrant, models.CASCADE, null=True, related_name="+")
    black = models.ForeignKey(Entrant, models.CASCADE, null=True, related_name="+")
    room = models.OneToOneField(Room, models.SET_NULL, null=True, related_name="+")

    result = models.CharField(max_length=5, choices=choices_of(Result), blank=True)
    decision = models.CharField(max_length=9, choices=Decision, blank=True)
    decided_at = models.DateTimeField(null=True)

    white_away = models.FloatField(default=0)  # seconds since they were last at the board
    black_away = models.FloatField(default=0)
    white_came = models.BooleanField(default=False)  # at all, even if it was never their move
    black_came = models.BooleanField(default=False)

    objects = PairingQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["event", "heat", "number"], name="each_board_once")
        ]

    def __str__(self) -> str:
        if self.is_bye:
            return f"{self.white} has a bye"
        return f"{self.white or COMPUTER_NAME} and {self.black or COMPUTER_NAME}"

    def get_absolute_url(self) -> str:
        return reverse("event_pairing", args=[self.event_id, self.pk])

    @property
    def is_bye(self) -> bool:
        return self.decision == Pairing.Decision.BYE

    @property
    def points(self) -> tuple[float, float] | None:
        return points_for(self.result, self.decision)


def points_for(result: str, decision: str) -> tuple[float, float] | None:
    """White's and Black's. With no result both have forfeited, unless it does not count at all."""
    if decision in ("", Pairing.Decision.VOID):
        return None
    return _POINTS.get(result, (LOSS, LOSS))


_POINTS: dict[str, tuple[float, float]] = {
    Result.WHITE: (WIN, LOSS),
    Result.DRAW: (DRAW, DRAW),
    Result.BLACK: (LOSS, WIN),
}


def _meeting(white: int | None, black: int | None, result: str, decision: str) -> Meeting:
    is_bye = decision == Pairing.Decision.BYE
    return Meeting(white or NOBODY, black or NOBODY, points_for(result, decision), is_bye)


def event_group(code: str) -> str:
    return f"event.{code}"
