"""Which studies a player has worked through to the end."""

from collections.abc import Sequence

from django.dispatch import Signal

from accounts.models import Player
from engine.rules.squares import Square
from studies.course import Study
from studies.models import FinishedStudy

# Sent each time, with `player`, `study` and `is_unaided`. A listener may return a remark.
finished = Signal()


def note_finished(*, player: Player, study: Study, found: Sequence[Square] = ()) -> list[str]:
    """`found` are the answers that the reader played without being shown them, step by step."""
    FinishedStudy.objects.get_or_create(player=player, study=study.slug)
    is_unaided = len(found) == len(study.steps) and all(
        square in step.answers for step, square in zip(study.steps, found, strict=True)
    )
    heard = finished.send(Study, player=player, study=study, is_unaided=is_unaided)
    return [remark for _, remark in heard if remark]


def finished_by(player: Player | None) -> set[str]:
    if player is None:
        return set()
    return set(FinishedStudy.objects.filter(player=player).values_list("study", flat=True))
