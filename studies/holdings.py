from typing import Any

from accounts.holdings import REGISTERED
from accounts.models import Player
from studies.models import DailySolve, PuzzleAttempt


class PuzzleHoldings:
    def move(self, guest: Player, account: Player) -> None:
        theirs, ours = (PuzzleAttempt.objects.filter(player=who) for who in (guest, account))
        ours.filter(puzzle__in=theirs.filter(is_solved=True).values("puzzle")).update(
            is_solved=True
        )
        theirs.exclude(puzzle__in=ours.values("puzzle")).update(player=account)
        days = DailySolve.objects.filter(player=account).values("day")
        DailySolve.objects.filter(player=guest).exclude(day__in=days).update(player=account)

    def export(self, player: Player) -> dict[str, Any]:
        attempts = PuzzleAttempt.objects.filter(player=player)
        days = DailySolve.objects.filter(player=player).values_list("day", flat=True)
        return {
            "puzzles": list(attempts.values("puzzle", "is_solved", "is_clean", "tried_at")),
            "daily_puzzles": list(days),
        }

    def erase(self, player: Player) -> None:
        """Every row cascades from the player."""


REGISTERED.append(PuzzleHoldings())
