from typing import Any

from django.db.models import F
from django.utils.translation import ngettext_lazy

from accounts.holdings import Holdings, counted
from accounts.models import Player
from studies import reviews
from studies.models import DailySolve, FinishedStudy, OwnPuzzle, Performance, PuzzleAttempt


class PuzzleHoldings(Holdings):
    def describe(self, player: Player) -> list[str]:
        words = ngettext_lazy("%(count)d puzzle", "%(count)d puzzles", "count")
        return counted(PuzzleAttempt.objects.filter(player=player), words)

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


class ProgressHoldings(Holdings):
    def describe(self, player: Player) -> list[str]:
        words = ngettext_lazy("%(count)d finished study", "%(count)d finished studies", "count")
        return counted(FinishedStudy.objects.filter(player=player), words)

    def move(self, guest: Player, account: Player) -> None:
        """Performances and own puzzles follow their rounds."""
        already = FinishedStudy.objects.filter(player=account).values("study")
        FinishedStudy.objects.filter(player=guest).exclude(study__in=already).update(player=account)
        reviews.work_through_queue(account.pk)

    def export(self, player: Player) -> dict[str, Any]:
        finished = FinishedStudy.objects.filter(player=player)
        performances = Performance.objects.of(player)
        missed = OwnPuzzle.objects.of(player).annotate(round=F("performance__round"))
        return {
            "finished_studies": list(finished.values("study", "finished_at")),
            "performances": list(performances.values("round", "side", "accuracy", "mistakes")),
            "own_puzzles": list(
                missed.values("round", "ply", "goal", "answers", "streak", "due_on")
            ),
        }

    def erase(self, player: Player) -> None:
        """A shared round outlives the player, but what was noted of their play does not."""
        Performance.objects.of(player).delete()
