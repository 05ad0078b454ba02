"""How a round ended."""

from dataclasses import dataclass

from django.db import models
from django.utils.translation import pgettext_lazy

from engine.rules.position import Result


class Ending(models.TextChoices):
    LINE = "line", pgettext_lazy("how a round ended", "A line")
    FULL_BOARD = "full_board", pgettext_lazy("how a round ended", "A full board")
    DEAD = "dead", pgettext_lazy("how a round ended", "No line was possible")
    DECIDED = "decided", pgettext_lazy("how a round ended", "The match was decided")
    RESIGNATION = "resignation", pgettext_lazy("how a round ended", "Resignation")
    AGREEMENT = "agreement", pgettext_lazy("how a round ended", "Agreement")
    CLAIM = "claim", pgettext_lazy("how a round ended", "The opponent left")
    TIME = "time", pgettext_lazy("how a round ended", "Time ran out")
    WITHDRAWAL = "withdrawal", pgettext_lazy("how a round ended", "The opponent withdrew")
    AWARD = "award", pgettext_lazy("how a round ended", "The organiser’s decision")
    ABORTED = "aborted", pgettext_lazy("how a round ended", "No first move")
    ABANDONED = "abandoned", pgettext_lazy("how a round ended", "Abandoned")
    UNFINISHED = (
        "unfinished",
        pgettext_lazy("how a round ended", "The record stops early"),
    )  # of an imported game


@dataclass(frozen=True, slots=True)
class Conclusion:
    """Both results are in the round's own colours."""

    ending: Ending
    result: Result | None = None
    match_result: Result | None = None
