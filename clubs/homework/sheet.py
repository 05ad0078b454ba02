"""How far members have got with their homework."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import Count, F, Max
from django.utils import timezone

from accounts.models import Player
from clubs.models import Club, Homework, Member, Tick

_SHOWN_WHEN_DONE = timedelta(days=3)


@dataclass(frozen=True, slots=True)
class Work:
    """One member's work on one piece of homework."""

    homework: Homework
    member: Member
    ticks: int = 0
    last_at: datetime | None = None

    @property
    def is_done(self) -> bool:
        return self.ticks >= self.homework.goal


@dataclass(frozen=True)
class Tally:
    homework: Homework
    done: int
    members: int


class Sheet:
    """The ticks of these members for this homework, read in one query."""

    def __init__(self, homework: Sequence[Homework], members: Iterable[Member]) -> None:
        ticks = Tick.objects.filter(homework__in=homework, member__in=members, counts=True)
        rows = ticks.values_list("homework", "member").annotate(Count("pk"), Max("at")).order_by()
        self._ticks = {(piece, member): (count, at) for piece, member, count, at in rows}

    def work(self, homework: Homework, member: Member) -> Work:
        return Work(homework, member, *self._ticks.get((homework.pk, member.pk), (0, None)))


def work_of(player: Player | None, **only: object) -> list[Work]:
    """On the current homework of all their clubs, or what `only` leaves of it. Undone first."""
    if player is None or not (player.user_id or player.is_member):
        return []
    theirs = Homework.objects.current().filter(club__members__player=player, **only)
    if not (homework := list(theirs.select_related("club"))):
        return []
    members = {member.club_id: member for member in player.memberships.all()}
    sheet = Sheet(homework, members.values())
    work = [sheet.work(each, members[each.club_id]) for each in homework if each.club_id in members]
    return sorted(work, key=lambda each: each.is_done)


def to_show_at_home(player: Player | None) -> list[Work]:
    """What is still to do, and then what was done lately."""
    lately = timezone.now() - _SHOWN_WHEN_DONE
    return [
        each for each in work_of(player) if not each.is_done or (each.last_at or lately) > lately
    ]


def tallies(club: Club) -> list[Tally]:
    """For all the homework that the club has had, latest first."""
    ticks = Tick.objects.filter(homework__club=club, counts=True).order_by()
    counts = ticks.values("homework", "member").annotate(count=Count("pk"))
    done = Counter(row["homework"] for row in counts.filter(count__gte=F("homework__goal")))
    members = club.members.count()
    return [Tally(each, done[each.pk], members) for each in club.homework.reverse()]
