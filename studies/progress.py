"""A player's puzzle results and streaks. Days are UTC days."""

from dataclasses import dataclass
from datetime import timedelta

from django.utils import timezone

from accounts.models import Player
from studies import puzzles
from studies.models import DailySolve, PuzzleAttempt
from studies.puzzles import Puzzle


@dataclass(frozen=True)
class Progress:
    solved: frozenset[str] = frozenset()
    streak: int = 0  # puzzles in a row solved at the first try
    best_streak: int = 0
    daily_streak: int = 0
    has_done_daily: bool = False


def note_slip(*, player: Player, puzzle: Puzzle) -> None:
    """A slip in a puzzle that is already solved costs nothing."""
    attempt, _ = PuzzleAttempt.objects.get_or_create(player=player, puzzle=puzzle.id)
    PuzzleAttempt.objects.filter(pk=attempt.pk, is_solved=False).update(is_clean=False)


def note_solved(*, player: Player, puzzle: Puzzle) -> None:
    PuzzleAttempt.objects.update_or_create(
        player=player, puzzle=puzzle.id, defaults={"is_solved": True}
    )
    if puzzle is puzzles.daily(today := timezone.now().date()):
        DailySolve.objects.get_or_create(player=player, day=today)


def of(player: Player | None) -> Progress:
    if player is None:
        return Progress()
    attempts = list(PuzzleAttempt.objects.filter(player=player))
    streak = best = 0
    for attempt in attempts:
        streak = streak + 1 if attempt.is_clean else 0
        best = max(best, streak)

    days = set(DailySolve.objects.filter(player=player).values_list("day", flat=True))
    today, daily_streak = timezone.now().date(), 0
    # Until today is over, yesterday's streak still stands.
    while today - timedelta(days=daily_streak + (today not in days)) in days:
        daily_streak += 1
    solved = frozenset(attempt.puzzle for attempt in attempts if attempt.is_solved)
    return Progress(solved, streak, best, daily_streak, has_done_daily=today in days)
