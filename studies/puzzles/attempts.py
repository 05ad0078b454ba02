"""A try at a puzzle: what it counts for, and what the player is told."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from django.db import transaction
from django.dispatch import Signal
from django.utils.translation import gettext

from accounts.models import Player
from computer import wording
from engine.coaching.solutions import is_small
from engine.rules.gravity import Gravity
from engine.rules.position import Position
from engine.rules.squares import Square
from studies.puzzles import solving
from studies.puzzles.puzzle import Attempt, Puzzle

# Both are sent with `player` and `puzzle`.
answer_shown = Signal()
solved = Signal()  # and with `is_new`. A listener may return a sentence for the player.


@dataclass(frozen=True)
class Try:
    """Everything since the puzzle was posed, so that the server keeps nothing between moves."""

    picks: Sequence[Square]  # the solver's own moves
    directions: Sequence[str] = ()  # all that random gravity has shown
    wants_answer: bool = False
    was_shown: bool = False  # one of the picks was given away

    def is_slip(self, attempt: Attempt) -> bool:
        return bool(attempt.wrong_move) or self.wants_answer or self.was_shown


@transaction.atomic
def submit(*, player: Player, puzzle: Puzzle, tried: Try) -> tuple[Attempt, list[str]]:
    """The attempt, and what listeners have to say of it."""
    attempt = puzzle.attempt(tried.picks, tried.directions)
    if tried.wants_answer:
        answer_shown.send(Puzzle, player=player, puzzle=puzzle)
    if tried.is_slip(attempt):
        solving.note_slip(player=player, puzzle=puzzle)
    elif attempt.is_finished:
        is_new = solving.note_solved(player=player, puzzle=puzzle)
        heard = solved.send(Puzzle, player=player, puzzle=puzzle, is_new=is_new)
        return attempt, [remark for _, remark in heard if remark]
    return attempt, []


def shown_position(attempt: Attempt) -> Position:
    """With the wrong move on the board, for the page to show and take back."""
    position, wrong = attempt.position, attempt.wrong_move
    return (position.play(wrong) if wrong else position).with_next_direction(Random())


def verdict(puzzle: Puzzle, attempt: Attempt) -> str:
    if not attempt.wrong_move:
        return (
            gettext("That completes the line.") if attempt.is_finished else gettext("Keep going.")
        )
    if attempt.moves_left == 1:
        return gettext("That does not complete a line.")
    is_lost_for_good = attempt.position.ply == puzzle.position.ply and is_small(
        puzzle.position.format
    )
    if puzzle.gravity == Gravity.RANDOM:
        return (
            gettext("That is not sure to win.")
            if is_lost_for_good
            else gettext("That is not sure to win in time.")
        )
    return (
        gettext("That lets the win slip.")
        if is_lost_for_good
        else gettext("That does not win in time.")
    )


def why_wrong(attempt: Attempt) -> list[str]:
    """Nothing on the last move, where the reason would name the answer."""
    if attempt.wrong_move and attempt.moves_left > 1:
        return wording.at_a_glance(attempt.position, attempt.wrong_move)
    return []
