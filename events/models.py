from collections.abc import Callable
from typing import NamedTuple

from django.db import models
from django.db.models import Count, Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext, pgettext_lazy

from accounts.models import Player
from common.names import MAX_NAME_LENGTH
from common.stand_ins import StandIn, shown_name
from engine.opponent.strengths import Strength
from engine.rules.position import Result
from events.systems import standings
from events.systems.history import NOBODY, History, Meeting
from events.systems.standings import DRAW, LOSS, WIN, TieBreak
from games.models import CarriesTerms
from games.models.play import choices_of
from rooms import codes
from rooms.models import Room

MAX_TITLE_LENGTH = 60
# The name of an event that was given none. It is stored, sent and exported as this fixed code.
DEFAULT_NAME = "Club night"

# Each says whether this player may organise the events of this circle.
CIRCLE_ORGANISERS: list[Callable[[Player, str], bool]] = []


def organises_for(player: Player, circle: str) -> bool:
    return any(may_organise(player, circle) for may_organise in CIRCLE_ORGANISERS)


def title_of(name: str) -> str:
    """An event's name as the reader sees it. Never store or broadcast the result."""
    return pgettext("default name of an event", "Club night") if name == DEFAULT_NAME else name


class Unplayed(NamedTuple):
    """How many of an event's boards were not played out."""

    called_off: int = 0
    forfeited: int = 0


class System(models.TextChoices):
    ARENA = "arena", pgettext_lazy("pairing system", "Arena")
    SWISS = "swiss", pgettext_lazy("pairing system", "Swiss")
    ROUND_ROBIN = "round_robin", pgettext_lazy("pairing system", "Round robin")


_TIE_BREAKS = {
    System.ARENA: (standings.WINS, standings.QUALITY),
    System.SWISS: (standings.OPPONENTS, standings.QUALITY, standings.WINS),
    System.ROUND_ROBIN: (standings.HEAD_TO_HEAD, standings.QUALITY, standings.WINS),
}


class Event(CarriesTerms):
    """Change it only inside `events.running.changes.changing`."""

    class Status(models.TextChoices):
        OPEN = "open", pgettext_lazy("state of an event", "Not started")
        RUNNING = "running", pgettext_lazy("state of an event", "Running")
        PAUSED = "paused", pgettext_lazy("state of an event", "Paused")
        OVER = "over", pgettext_lazy("state of an event", "Finished")

    class Ending(models.TextChoices):
        TIME_UP = "time_up", gettext_lazy("The time ran out.")
        HEATS_PLAYED = "heats_played", gettext_lazy("Every round has been played.")
        ALL_MET = "all_met", gettext_lazy("Everyone who was still in has played everyone else.")
        NO_PAIRING = (
            "no_pairing",
            gettext_lazy("No further round could be paired without a repeat."),
        )
        TOO_FEW = "too_few", gettext_lazy("Too few players were left to go on.")
        NOBODY_RETURNED = (
            "nobody_returned",
            gettext_lazy("It needed players who sat out and did not return."),
        )
        ORGANISER = "organiser", gettext_lazy("The organiser ended it.")

    code = models.CharField(gettext_lazy("code"), primary_key=True, max_length=codes.LENGTH)
    name = models.CharField(
        pgettext_lazy("of a club, an event or the site", "name"), max_length=MAX_TITLE_LENGTH
    )
    organiser = models.ForeignKey(
        Player, models.SET_NULL, null=True, related_name="+", verbose_name=gettext_lazy("organiser")
    )
    previous = models.ForeignKey("self", models.SET_NULL, null=True, related_name="sequels")
    # Only this circle may see or join it. If blank, anyone may but a card's member.
    circle = models.CharField(
        gettext_lazy("club"), max_length=codes.LENGTH, blank=True, default="", db_index=True
    )

    system = models.CharField(
        pgettext_lazy("pairing system", "system"), max_length=12, choices=System
    )
    minutes = models.PositiveSmallIntegerField()  # of an arena
    heats = models.PositiveSmallIntegerField()  # of a Swiss; a round robin works out its own
    computer = models.CharField(
        gettext_lazy("computer"), max_length=10, choices=choices_of(Strength), blank=True
    )
    allows_bots = models.BooleanField(gettext_lazy("allows bots"), default=False)

    status = models.CharField(
        gettext_lazy("status"), max_length=7, choices=Status, default=Status.OPEN, db_index=True
    )
    ending = models.CharField(gettext_lazy("ending"), max_length=16, choices=Ending, blank=True)
    heat = models.PositiveSmallIntegerField(default=0)  # the latest to be paired
    created_at = models.DateTimeField(gettext_lazy("created at"), default=timezone.now)
    started_at = models.DateTimeField(null=True)
    paused_at = models.DateTimeField(null=True)
    pairs_until = models.DateTimeField(null=True)  # in an arena
    # Absences are counted up to here. Time when the site was not serving is left out of them.
    watched_until = models.DateTimeField(default=timezone.now)
    stalled_seconds = models.FloatField(null=True)  # while it waits for those who sit out

    class Meta:
        ordering = ["-created_at"]
        verbose_name = gettext_lazy("event")
        verbose_name_plural = gettext_lazy("events")

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("event", args=[self.code])

    @property
    def title(self) -> str:
        return title_of(self.name)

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
            # Translators: In an event, a round is one set of pairings, and not one game.
            words = ngettext("Swiss, %(count)d round", "Swiss, %(count)d rounds", count)
        return words % {"count": count}

    def unplayed(self) -> Unplayed:
        """Where that belies its ending. The organiser may yet give such a board a result."""
        if self.ending not in (Event.Ending.ALL_MET, Event.Ending.HEATS_PLAYED):
            return Unplayed()
        counts = self.pairings.aggregate(
            called_off=Count("pk", filter=Q(decision=Pairing.Decision.VOID)),
            forfeited=Count("pk", filter=Q(decision=Pairing.Decision.FORFEIT)),
        )
        return Unplayed(**counts)

    def ending_text(self, unplayed: Unplayed) -> str:
        """Why it ended. It needs no database, so that each socket can word it."""
        if count := unplayed.called_off:
            words = ngettext(
                "The last round is over. %(count)d board was called off.",
                "The last round is over. %(count)d boards were called off.",
                count,
            )
        elif count := unplayed.forfeited:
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
        WAITING = "waiting", pgettext_lazy("state of an entrant", "Asking to join")
        PLAYING = "playing", pgettext_lazy("state of an entrant", "Playing")
        SITTING_OUT = "sitting_out", pgettext_lazy("state of an entrant", "Sitting out")
        # Translators: They have left the event.
        WITHDRAWN = "withdrawn", pgettext_lazy("state of an entrant", "Left")
        REMOVED = "removed", pgettext_lazy("state of an entrant", "Removed")

    UNRANKED = (State.WAITING, State.REMOVED)

    event = models.ForeignKey(Event, models.CASCADE, related_name="entrants")
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    name = models.CharField(gettext_lazy("name"), max_length=MAX_NAME_LENGTH)
    is_renamed = models.BooleanField(default=False)  # the organiser chose this name
    is_bot = models.BooleanField(gettext_lazy("is bot"), default=False)
    state = models.CharField(max_length=12, choices=State)
    joined_at = models.DateTimeField(gettext_lazy("joined at"), default=timezone.now)
    # A code that hands this place to whoever enters it.
    ticket = models.CharField(max_length=codes.LENGTH, blank=True, db_index=True)
    ticket_expires_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["event", "player"], name="one_place_each")]
        verbose_name = gettext_lazy("entrant")
        verbose_name_plural = gettext_lazy("entrants")

    def __str__(self) -> str:
        return shown_name(self.name)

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
            return pgettext("state of an entrant", "Not admitted")
        if self.has_finished:
            return pgettext("state of an entrant", "Finished")
        return self.get_state_display()


class PairingQuerySet(models.QuerySet["Pairing"]):
    def in_play(self) -> "PairingQuerySet":
        return self.filter(decision="")

    def of(self, entrant: Entrant) -> "PairingQuerySet":
        return self.filter(Q(white=entrant) | Q(black=entrant))


class Pairing(models.Model):
    """One contest, or a bye. Except in a bye, a side with no entrant is the computer's."""

    class Decision(models.TextChoices):
        PLAYED = "played", pgettext_lazy("how a board was decided", "Played")
        FORFEIT = "forfeit", pgettext_lazy("how a board was decided", "Forfeit")
        BYE = "bye", pgettext_lazy("how a board was decided", "Bye")
        ORGANISER = "organiser", pgettext_lazy("how a board was decided", "Set by the organiser")
        VOID = "void", pgettext_lazy("how a board was decided", "Called off")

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
            return _("%(name)s has a bye") % {"name": self.white}
        white, black = (each or shown_name(StandIn.COMPUTER) for each in (self.white, self.black))
        # Translators: The names of the two players at a board.
        return _("%(white)s and %(black)s") % {"white": white, "black": black}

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
