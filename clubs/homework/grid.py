"""The coach's grid. It takes the same few queries however many members and rounds there are."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import Any, NamedTuple

from django.db.models import OuterRef, Subquery

from clubs.homework import rounds
from clubs.homework.sheet import Sheet, Work
from clubs.models import Club, ClubRound, Homework, Member
from computer.models import LevelResult
from studies.models import Performance
from studies.progress.habits import REMEDIES, Remedy
from studies.progress.overview import STRETCH

MISTAKES_SHOWN = 5

_FEWEST_TO_COMPARE = 3  # earlier rounds


class Played(NamedTuple):
    """A member's side of a recent round."""

    number: int  # of its `ClubRound`
    member: int
    round: str
    format: str
    accuracy: int | None
    mistakes: list[dict[str, Any]] | None  # None until it is reviewed


class Example(NamedTuple):
    number: int
    ply: int  # from 1
    member: int


@dataclass(frozen=True)
class Mistake:
    remedy: Remedy
    examples: list[Example]  # latest first

    @property
    def members(self) -> int:
        return len({example.member for example in self.examples})


@dataclass(frozen=True)
class Row:
    member: Member
    work: list[Work]
    level: int | None
    accuracies: list[int]  # latest first

    @property
    def accuracy(self) -> int | None:
        return round(fmean(self.accuracies[:STRETCH])) if self.accuracies else None

    @property
    def change(self) -> int:
        """In points of accuracy, since the rounds before."""
        earlier = self.accuracies[STRETCH:]
        if self.accuracy is None or len(earlier) < _FEWEST_TO_COMPARE:
            return 0
        return self.accuracy - round(fmean(earlier))


@dataclass(frozen=True)
class Grid:
    club: Club
    format: str = ""  # every game, if empty

    @property
    def level_format(self) -> str:
        """Each game has its own levels."""
        return self.format or self.club.format

    @cached_property
    def homework(self) -> list[Homework]:
        return list(self.club.homework.current())

    @cached_property
    def rows(self) -> list[Row]:
        sheet, accuracies = Sheet(self.homework, self.club.members.all()), defaultdict(list)
        for each in self._chosen:
            if each.accuracy is not None:
                accuracies[each.member].append(each.accuracy)
        return [
            Row(
                member,
                [sheet.work(homework, member) for homework in self.homework],
                level,
                accuracies[member.pk],
            )
            for member, level in sorted(self._levels(), key=lambda it: it[0].name.casefold())
        ]

    @cached_property
    def mistakes(self) -> list[Mistake]:
        """The commonest first."""
        examples: dict[Remedy, list[Example]] = defaultdict(list)
        for each in self._chosen:
            for mistake in each.mistakes or ():
                if remedy := REMEDIES.get(mistake["kind"]):
                    examples[remedy].append(Example(each.number, mistake["ply"], each.member))
        found = (Mistake(remedy, each) for remedy, each in examples.items())
        return sorted(found, key=lambda mistake: len(mistake.examples), reverse=True)

    @property
    def commonest_mistakes(self) -> list[Mistake]:
        return self.mistakes[:MISTAKES_SHOWN]

    @property
    def formats(self) -> list[str]:
        return sorted({self.club.format, *(each.format for each in self._played)})

    @property
    def unreviewed(self) -> int:
        return len({each.round for each in self._played if each.mistakes is None})

    def example_after(self, remedy: Remedy, number: int, ply: int) -> Example | None:
        """The next of the same kind, going round. None if there is no other."""
        examples = next((each.examples for each in self.mistakes if each.remedy == remedy), [])
        places = [(each.number, each.ply) for each in examples]
        if (number, ply) in places:
            at = places.index((number, ply))
            examples = examples[at + 1 :] + examples[:at]
        return next(iter(examples), None)

    @property
    def _chosen(self) -> list[Played]:
        return [each for each in self._played if self.format in ("", each.format)]

    @cached_property
    def _played(self) -> list[Played]:
        """Latest first."""
        noted = Performance.objects.filter(round=OuterRef("round"), side=OuterRef("side"))
        recent = rounds.recent_in(self.club).annotate(
            accuracy=Subquery(noted.values("accuracy")), mistakes=Subquery(noted.values("mistakes"))
        )
        rows = recent.order_by("-finished_at", "-pk").values_list(
            "pk", "member", "round", "format", "accuracy", "mistakes"
        )
        return [Played(*row) for row in rows]

    def _levels(self) -> list[tuple[Member, int | None]]:
        """A card's is its "My level". An account's own would tell of its other games."""
        format = self.level_format
        own = LevelResult.objects.filter(player=OuterRef("player"), format=format).reverse()
        here = ClubRound.objects.filter(member=OuterRef("pk"), format=format, level__isnull=False)
        members = self.club.members.select_related("player__user").annotate(
            own_level=Subquery(own.values("level")[:1]),
            club_level=Subquery(here.order_by("-finished_at").values("level")[:1]),
        )
        return [(each, each.own_level if each.has_card else each.club_level) for each in members]
