from collections.abc import Iterator

from django.utils.translation import gettext as _

from common.disclosures import About, Disclosure, Kept, register, until_erased
from studies.models import DailySolve, FinishedStudy, OwnPuzzle, Performance, PuzzleAttempt, Review


@register
def what_is_kept() -> Iterator[Disclosure]:
    yield Kept(
        About.PLAYER,
        _("The studies and puzzles that you have tried, and your accuracy and mistakes in rounds."),
        until_erased(),
        [FinishedStudy, PuzzleAttempt, DailySolve, Performance, OwnPuzzle],
    )
    yield Kept(
        About.PLAYER,
        _("The computer’s review of a round, if someone asked for one."),
        _("As long as the round."),
        [Review],
    )
