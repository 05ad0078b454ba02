"""A player's puzzle results, streaks and puzzle rating. Days are the site's own."""

from dataclasses import dataclass
from datetime import timedelta

from accounts.models import Player
from common import identity
from ratings.glicko import Skill
from studies.models import DailySolve, PuzzleAttempt
from studies.puzzles import shipped
from studies.puzzles.puzzle import Puzzle

NEWCOMER = Skill(800)
_PUZZLE_DEVIATION = 100  # a puzzle's rating is set by rule, so it is only roughly right


@dataclass(frozen=True)
class Progress:
    solved: frozenset[str] = frozenset()
    streak: int = 0  # puzzles in a row solved at the first try
    best_streak: int = 0
    daily_streak: int = 0
    has_done_daily: bool = False
    tried: frozenset[str] = frozenset()
    skill: Skill = NEWCOMER

    def is_done_with(self, puzzle: Puzzle) -> bool:
        """A puzzle that was solved long ago is posed afresh when it is the day's."""
        return puzzle.id in self.solved and (self.has_done_daily or not is_todays(puzzle))


def is_todays(puzzle: Puzzle) -> bool:
    return puzzle is shipped.daily(identity.today())


def note_slip(*, player: Player, puzzle: Puzzle) -> None:
    """A slip in a puzzle that is already solved costs nothing."""
    attempt, _ = PuzzleAttempt.objects.get_or_create(player=player, puzzle=puzzle.id)
    PuzzleAttempt.objects.filter(pk=attempt.pk, is_solved=False).update(is_clean=False)


def note_solved(*, player: Player, puzzle: Puzzle) -> bool:
    """Whether it is the first time."""
    attempt, is_new = PuzzleAttempt.objects.get_or_create(
        player=player, puzzle=puzzle.id, defaults={"is_solved": True}
    )
    unsolved = PuzzleAttempt.objects.filter(pk=attempt.pk, is_solved=False)
    is_new = is_new or bool(unsolved.update(is_solved=True))
    if is_todays(puzzle):
        DailySolve.objects.get_or_create(player=player, day=identity.today())
    return is_new


def of(player: Player | None) -> Progress:
    if player is None:
        return Progress()
    attempts = list(PuzzleAttempt.objects.filter(player=player))
    streak = best = 0
    for attempt in attempts:
        streak = streak + 1 if attempt.is_clean else 0
        best = max(best, streak)

    days = set(DailySolve.objects.filter(player=player).values_list("day", flat=True))
    today, daily_streak = identity.today(), 0
    # Until today is over, yesterday's streak still stands.
    while today - timedelta(days=daily_streak + (today not in days)) in days:
        daily_streak += 1
    return Progress(
        solved=frozenset(attempt.puzzle for attempt in attempts if attempt.is_solved),
        streak=streak,
        best_streak=best,
        daily_streak=daily_streak,
        has_done_daily=today in days,
        tried=frozenset(attempt.puzzle for attempt in attempts),
        skill=_skill(attempts),
    )


def _skill(attempts: list[PuzzleAttempt]) -> Skill:
    """Each first try is a game against the puzzle. Nothing is stored, so merged players add up."""
    skill = NEWCOMER
    for attempt in attempts:
        if puzzle := shipped.all_puzzles().get(attempt.puzzle):
            skill = skill.after([(Skill(puzzle.rating, _PUZZLE_DEVIATION), attempt.is_clean)])
    return skill
