"""Getting the club's rounds reviewed, and showing one of their mistakes to the room."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Exists, OuterRef
from django.utils.translation import gettext

from clubs.homework import rounds
from clubs.models import Club, ClubRound
from common.errands import MOST_IN_BACKGROUND
from common.refusals import NotFound
from engine.rules.position import Position
from studies import commentary
from studies.models import Performance, Review
from studies.progress import performances
from studies.progress.habits import REMEDIES, Remedy


@dataclass(frozen=True)
class Moment:
    """A mistake in a real round. It names nobody, as the whole club will see it."""

    remedy: Remedy
    before: Position
    after: Position
    judgement: dict[str, Any] | None  # as a review's page has it; None if the review is outdated


def catch_up(*, club: Club) -> int:
    """Have the recent rounds reviewed, latest first, and say how many are waiting."""
    noted = Performance.objects.filter(round=OuterRef("round"), side=OuterRef("side"))
    waiting = rounds.recent_in(club).filter(~Exists(noted))
    latest = waiting.select_related("round").order_by("-finished_at")[:MOST_IN_BACKGROUND]
    performances.have_noted(list({each.round: None for each in latest}), asker=f"club {club.pk}")
    return waiting.values("round").distinct().count()


def moment(club: Club, number: int, ply: int) -> Moment:
    """Move `ply`, from 1, of the `ClubRound` of that number."""
    filed = ClubRound.objects.filter(member__club=club, pk=number).first()
    noted = filed and Performance.objects.filter(round=filed.round, side=filed.side).first()
    kinds = {each["ply"]: each["kind"] for each in noted.mistakes} if noted else {}
    if filed is None or kinds.get(ply) not in REMEDIES:
        raise NotFound(gettext("The club’s rounds have no such mistake."))
    round = filed.round
    whole = Review.objects.filter(round=round, version=Review.VERSION, judged=len(round.moves))
    review = whole.first()
    return Moment(
        REMEDIES[kinds[ply]],
        round.position.rewound(ply - 1).as_seen(),
        round.position.rewound(ply).as_seen(),
        commentary.of(round, review.moves)["moves"][ply - 1] if review else None,
    )
