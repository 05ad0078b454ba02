"""A try at a puzzle: what it counts for, and what the player is told."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from accounts.models import Player
from engine.coaching import reasons
from engine.coaching.solutions import is_small
from engine.rules.gravity import Gravity
from engine.rules.position import Position
from engine.rules.squares import Square
from studies.puzzles import solving
from studies.puzzles.puzzle import Attempt, Puzzle


@dataclass(frozen=True)
class Try:
    """Everything since the puzzle was posed, so that the server keeps nothing between moves."""

    picks: Sequence[Square]  # the solver's own moves
    directions: Sequence[str] = ()  # all that random gravity has shown
    wants_answer: bool = False
    was_shown: bool = False  # one of the picks was given away

    def is_slip(self, attempt: Attempt) -> bool:
        return bool(attempt.wrong_move) or self.wants_answer or self.was_shown


def submit(*, player: Player, puzzle: Puzzle, tried: Try) -> Attempt:
    attempt = puzzle.attempt(tried.picks, tried.directions)
    if tried.is_slip(attempt):
        solving.note_slip(player=player, puzzle=puzzle)
    elif attempt.is_finished:
        solving.note_solved(player=player, puzzle=puzzle)
    return attempt


def shown_position(attempt: Attempt) -> Position:
    """With the wrong move on the board, for the page to show and take back."""
    position, wrong = attempt.position, attempt.wrong_move
    return (position.play(wrong) if wrong else position).with_next_direction(Random())


def verdict(puzzle: Puzzle, attempt: Attempt) -> str:
    if not attempt.wrong_move:
        return "That completes the line." if attempt.is_finished else "Keep going."
    if attempt.moves_left == 1:
        return "That does not complete a line."
    is_lost_for_good = attempt.position.ply == puzzle.position.ply and is_small(
        puzzle.position.format
    )
    if puzzle.gravity == Gravity.RANDOM:
        return (
            "That is not sure to win." if is_lost_for_good else "That is not sure to win in time."
        )
    return "That lets the win slip." if is_lost_for_good else "That does not win in time."


def why_wrong(attempt: Attempt) -> list[str]:
    """Nothing on the last move, where the reason would name the answer."""
    if attempt.wrong_move and attempt.moves_left > 1:
        return reasons.describe(attempt.position, attempt.wrong_move)
    return []
