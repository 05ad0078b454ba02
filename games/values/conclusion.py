"""How a round ended."""

from dataclasses import dataclass

from django.db import models
from django.utils.translation import gettext_lazy as _

from engine.rules.position import Result


class Ending(models.TextChoices):
    LINE = "line", "A line"
    FULL_BOARD = "full_board", "A full board"
    DEAD = "dead", "No line was possible"
    DECIDED = "decided", "The match was decided"
    RESIGNATION = "resignation", "Resignation"
    AGREEMENT = "agreement", "Agreement"
    CLAIM = "claim", "The opponent left"
    TIME = "time", "Time ran out"
    WITHDRAWAL = "withdrawal", "The opponent withdrew"
    AWARD = "award", "The organiser’s decision"
    ABORTED = "aborted", "No first move"
    ABANDONED = "abandoned", "Abandoned"
    UNFINISHED = "unfinished", _("The record stops early")  # of an imported game


@dataclass(frozen=True, slots=True)
class Conclusion:
    """Both results are in the round's own colours."""

    ending: Ending
    result: Result | None = None
    match_result: Result | None = None
