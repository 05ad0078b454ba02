from functools import cached_property

from django.db import models
from django.db.models import F, Q
from django.urls import reverse
from django.utils import timezone

from accounts.models import Player
from engine.rules.position import Position, Side
from games.models import Round
from games.models.play import choices_of


class Review(models.Model):
    """The engine's judgement of a finished round. It grows move by move until it is whole."""

    VERSION = 2  # of the entries in `moves`; a review of another version is computed again

    round = models.OneToOneField(Round, models.CASCADE, primary_key=True, related_name="+")
    version = models.PositiveSmallIntegerField(default=VERSION)
    moves = models.JSONField(default=list)
    judged = models.PositiveSmallIntegerField(default=0)
    queued_at = models.DateTimeField(default=timezone.now)  # when it was first asked for
    is_queued = models.BooleanField(default=False)  # to be finished even if nobody waits for it

    def __str__(self) -> str:
        return f"Review of {self.pk}"


class PuzzleAttempt(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    puzzle = models.CharField(max_length=8)
    is_clean = models.BooleanField(default=True)  # no wrong move, and no look at the answer
    is_solved = models.BooleanField(default=False)
    tried_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["tried_at"]
        constraints = [models.UniqueConstraint(fields=["player", "puzzle"], name="one_attempt")]

    def __str__(self) -> str:
        return f"{self.player}: {self.puzzle}"


class DailySolve(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    day = models.DateField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "day"], name="one_daily_solve")]

    def __str__(self) -> str:
        return f"{self.player}: {self.day}"


class FinishedStudy(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    study = models.SlugField(db_index=False)
    finished_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "study"], name="one_finish")]

    def __str__(self) -> str:
        return f"{self.player}: {self.study}"


class PerformanceQuerySet(models.QuerySet["Performance"]):
    def of(self, player: Player) -> "PerformanceQuerySet":
        as_white, as_black = Q(round__white=player), Q(round__black=player)
        seated = as_white & Q(side=Side.WHITE) | as_black & Q(side=Side.BLACK)
        return self.filter(seated | Q(round__owner=player, round__owner_side=F("side")))


class Performance(models.Model):
    """How one side played a reviewed round. It belongs to the round's learner of that side."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="+")
    side = models.CharField(max_length=5, choices=choices_of(Side))
    accuracy = models.PositiveSmallIntegerField(null=True)  # per cent; null after too few moves
    mistakes = models.JSONField(default=list)  # each has a `ply` from 1, and a reason code, `kind`

    objects = PerformanceQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["round", "side"], name="one_performance")]

    def __str__(self) -> str:
        return f"{self.side} in {self.round_id}"


class OwnPuzzleQuerySet(models.QuerySet["OwnPuzzle"]):
    def of(self, player: Player) -> "OwnPuzzleQuerySet":
        return self.filter(performance__in=Performance.objects.of(player))


class OwnPuzzle(models.Model):
    """A win or a block that a player missed, and when to pose it to them again."""

    class Goal(models.TextChoices):
        COMPLETE = "complete", "Complete a line"
        FORCE = "force", "Force a win"
        BLOCK = "block", "Block a threat"

    performance = models.ForeignKey(Performance, models.CASCADE, related_name="+")
    ply = models.PositiveSmallIntegerField()  # how many of the round's moves came before it
    key = models.CharField(max_length=8)  # the same for the same position in another round
    goal = models.CharField(max_length=8, choices=Goal)
    answers = models.JSONField()  # the squares that are accepted
    streak = models.PositiveSmallIntegerField(default=0)  # right answers in a row, each when due
    due_on = models.DateField(null=True)  # null once it is learned

    objects = OwnPuzzleQuerySet.as_manager()

    def __str__(self) -> str:
        return f"Move {self.ply + 1} of {self.performance}"

    def get_absolute_url(self) -> str:
        return reverse("own_puzzle", args=[self.pk])

    @cached_property
    def position(self) -> Position:
        return self.performance.round.position.rewound(self.ply).as_seen()
