"""What a coach sets, what members do of it, and which of their rounds the coach may see."""

from functools import cached_property

from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext, gettext_lazy, ngettext

from clubs.models.roster import Club, Member
from common import identity
from engine.rules.formats import Format
from engine.rules.gravity import Direction
from engine.rules.position import Position, Side
from games.formats import catalog
from games.models import Round
from games.models.play import choices_of
from games.models.terms import FORMAT_LENGTH
from studies import course
from studies.puzzles.shelves import THEME_NAMES, Shelf

MAX_NOTE_LENGTH = 120


class HomeworkQuerySet(models.QuerySet["Homework"]):
    def current(self) -> "HomeworkQuerySet":
        return self.filter(is_put_away=False)


class Homework(models.Model):
    """One thing for every member to do. The fields that its kind does not use stay empty."""

    class Kind(models.TextChoices):
        STUDIES = "studies", gettext_lazy("Studies")
        PUZZLES = "puzzles", gettext_lazy("Puzzles")
        LEVEL = "level", gettext_lazy("A level")
        POSITION = "position", gettext_lazy("A position")

    club = models.ForeignKey(Club, models.CASCADE, related_name="homework")
    kind = models.CharField(max_length=8, choices=Kind)
    goal = models.PositiveSmallIntegerField(default=1)  # how many ticks it takes
    study_slugs = models.JSONField(default=list)
    theme = models.CharField(max_length=24, blank=True)
    format = models.CharField(max_length=FORMAT_LENGTH, blank=True)  # puzzles may be of any game
    level = models.PositiveSmallIntegerField(null=True)
    moves = models.JSONField(default=list)  # that lead to the position
    directions = models.JSONField(default=list)
    note = models.CharField(max_length=MAX_NOTE_LENGTH, blank=True)
    set_at = models.DateTimeField(default=timezone.now)
    due_on = models.DateField(null=True)
    is_put_away = models.BooleanField(default=False)

    objects = HomeworkQuerySet.as_manager()

    class Meta:
        ordering = ["set_at", "id"]

    def __str__(self) -> str:
        return self.title

    @cached_property
    def title(self) -> str:
        if self.kind == Homework.Kind.LEVEL:
            return gettext("Beat level %(level)d") % {"level": self.level}
        if self.kind == Homework.Kind.POSITION:
            if self.position.turn is Side.WHITE:
                return gettext("Win a position as White")
            return gettext("Win a position as Black")
        if self.kind == Homework.Kind.STUDIES:
            words = ngettext("Do %(count)d study", "Do %(count)d studies", self.goal)
        else:
            words = ngettext("Solve %(count)d puzzle", "Solve %(count)d puzzles", self.goal)
        return words % {"count": self.goal}

    @property
    def details(self) -> list[str]:
        if self.kind == Homework.Kind.STUDIES:
            return [study.title for study in self.studies]
        parts = [
            THEME_NAMES.get(self.theme),
            self.format and catalog.named_format(Format.parse(self.format)).name,
            # Translators: A detail of homework, as in "Gomoku · against level 5".
            self.moves and gettext("against level %(level)d") % {"level": self.level},
        ]
        return [str(part) for part in parts if part]

    @property
    def studies(self) -> list[course.Study]:
        return [course.find(slug) for slug in self.study_slugs]

    @cached_property
    def shelf(self) -> Shelf:
        return Shelf(theme=self.theme, format=self.format)

    @cached_property
    def position(self) -> Position:
        """Where its rounds begin. For a level that is the empty board."""
        directions = map(Direction, self.directions)
        return Position.after(Format.parse(self.format), self.moves, directions)

    @property
    def is_overdue(self) -> bool:
        return bool(self.due_on and self.due_on < identity.today())


class Tick(models.Model):
    """A study, a puzzle or a round that a member did for their homework."""

    homework = models.ForeignKey(Homework, models.CASCADE, related_name="ticks")
    member = models.ForeignKey(Member, models.CASCADE, related_name="ticks")
    item = models.CharField(max_length=50)  # the study's slug, or the id of the puzzle or round
    counts = models.BooleanField(default=True)  # not for a puzzle whose answer they were shown
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["homework", "member", "item"], name="ticked_once")
        ]

    def __str__(self) -> str:
        return f"{self.member}: {self.item}"


class ClubRound(models.Model):
    """A round that a member played in the club. Its coaches see no other."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="rounds")
    round = models.ForeignKey(Round, models.CASCADE, related_name="+")
    side = models.CharField(max_length=5, choices=choices_of(Side))
    format = models.CharField(max_length=FORMAT_LENGTH)
    homework = models.ForeignKey(Homework, models.SET_NULL, null=True, related_name="+")
    finished_at = models.DateTimeField(null=True)
    is_recent = models.BooleanField(default=False)  # one of the few that the grid reads
    level = models.PositiveSmallIntegerField(null=True)  # after it, by the club's rounds alone

    class Meta:
        constraints = [models.UniqueConstraint(fields=["round", "member"], name="filed_once")]
        indexes = [
            models.Index(
                fields=["member", "finished_at"],
                condition=Q(is_recent=True),
                name="club_round_recent",
            ),
            models.Index(
                fields=["member", "format", "finished_at"],
                condition=Q(level__isnull=False),
                name="club_round_level",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.member} in {self.round_id}"
