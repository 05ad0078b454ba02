"""Which studies a player has worked through to the end."""

from accounts.models import Player
from studies.course import Study
from studies.models import FinishedStudy


def note_finished(*, player: Player, study: Study) -> None:
    FinishedStudy.objects.get_or_create(player=player, study=study.slug)


def finished_by(player: Player | None) -> set[str]:
    if player is None:
        return set()
    return set(FinishedStudy.objects.filter(player=player).values_list("study", flat=True))
