"""A player's own missed wins and blocks, which come back as puzzles at growing intervals."""

from dataclasses import dataclass
from datetime import date, timedelta

from django.db.models import Q
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from common import identity
from common.refusals import NotFound
from common.wording import as_paragraph
from computer.wording.sentence import Sided, say
from engine.coaching.solutions import is_small
from engine.rules.position import Position, Side
from engine.rules.squares import Square
from games.models import Kind
from studies import retries
from studies.models import OwnPuzzle, Performance
from studies.puzzles.attempts import Try
from studies.puzzles.puzzle import GRADES, Attempt, Puzzle

GAPS = (1, 3, 7, 21)  # days until it comes back, after each right answer in a row

Goal = OwnPuzzle.Goal

_TASKS = {
    Goal.COMPLETE: Sided(_("White to play and win at once"), _("Black to play and win at once")),
    Goal.FORCE: Sided(_("White to play and force a win"), _("Black to play and force a win")),
    Goal.BLOCK: Sided(
        _("White to play and stop the threat"), _("Black to play and stop the threat")
    ),
}
# What is said of a right move and of a wrong one.
_VERDICTS = {
    Goal.COMPLETE: (_("That completes the line."), _("That does not complete a line.")),
    Goal.FORCE: (_("That wins by force."), _("The review found no sure win after that.")),
    Goal.BLOCK: (_("That stops it."), _("That leaves a winning square open.")),
}


@dataclass(frozen=True)
class Queue:
    due: list[OwnPuzzle]  # oldest first
    next_day: date | None = None  # on which another is due
    learned: int = 0

    def following(self, *, after: str = "") -> OwnPuzzle | None:
        numbers = [str(missed.pk) for missed in self.due]
        start = numbers.index(after) + 1 if after in numbers else 0
        return self.due[start % len(self.due)] if self.due else None


def queue_of(player: Player | None) -> Queue:
    if player is None:
        return Queue([])
    theirs, today = OwnPuzzle.objects.of(player).order_by("due_on", "pk"), identity.today()
    return Queue(
        due=list(theirs.filter(due_on__lte=today)),
        next_day=theirs.filter(due_on__gt=today).values_list("due_on", flat=True).first(),
        learned=theirs.filter(due_on=None).count(),
    )


def find(player: Player | None, number: int) -> OwnPuzzle:
    if found := player and OwnPuzzle.objects.of(player).filter(pk=number).first():
        return found
    raise NotFound(gettext("You have no such puzzle."))


def keep(
    *, performance: Performance, position: Position, goal: Goal, answers: list[Square]
) -> None:
    """A position that is missed again in a later round starts afresh, as one puzzle.

    It stays with a round that was played here, so that deleting an imported game cannot take it.
    """
    key, round = _puzzle(position, answers).id, performance.round
    learner = round.learner_of(Side(performance.side))
    assert learner
    twins = OwnPuzzle.objects.of(learner).filter(key=key)
    if not round.is_imported:
        is_earlier = Q(performance__round__started_at__lt=round.started_at)
        twins.filter(is_earlier | Q(performance__round__kind=Kind.IMPORTED)).delete()
    if not twins.exists():
        OwnPuzzle.objects.create(
            performance=performance,
            ply=position.ply,
            key=key,
            goal=goal,
            answers=answers,
            due_on=identity.today(),
        )


def is_ready_for(missed: OwnPuzzle, pick: Square, *, asker: object) -> bool:
    """On a large board a review may overlook a winning move, so the engine weighs a new one."""
    round, square = missed.performance.round, missed.position.landing(pick)
    is_known = square in (*missed.answers, round.position.landed[missed.ply])
    if is_known or missed.goal != Goal.FORCE or is_small(missed.position.format):
        return True
    judged = retries.judge(round, missed.ply, square, asker=asker)
    if judged and judged[1].is_win:
        missed.answers.append(square)
        missed.save(update_fields=["answers"])
    return judged is not None


def submit(*, missed: OwnPuzzle, tried: Try) -> Attempt:
    """Only the first answer on or after the day counts, so a retry or a repeat changes nothing."""
    attempt = _puzzle(missed.position, missed.answers).attempt(tried.picks)
    today = identity.today()
    if_due = OwnPuzzle.objects.filter(pk=missed.pk, due_on__lte=today)
    if tried.is_slip(attempt):
        if_due.update(streak=0, due_on=today + timedelta(days=GAPS[0]))
    elif attempt.is_finished:
        due_on = today + timedelta(days=GAPS[missed.streak]) if missed.streak < len(GAPS) else None
        if_due.update(streak=missed.streak + 1, due_on=due_on)
    missed.refresh_from_db(fields=["streak", "due_on"])
    return attempt


def task(missed: OwnPuzzle) -> str:
    return say(_TASKS[Goal(missed.goal)], missed.position.turn)


def verdict(missed: OwnPuzzle, attempt: Attempt) -> str:
    right, wrong = _VERDICTS[Goal(missed.goal)]
    if not attempt.is_finished:
        return str(wrong) if attempt.wrong_move else ""
    return as_paragraph(right, _when_again(missed.due_on))


def _when_again(due_on: date | None) -> str:
    if due_on is None:
        return gettext("You have learned this one, so it will not come back.")
    if (days := (due_on - identity.today()).days) == 1:
        return gettext("It comes back tomorrow.")
    # Translators: “It” is a puzzle.
    words = ngettext("It comes back in %(days)d day.", "It comes back in %(days)d days.", days)
    return words % {"days": days}


def _puzzle(position: Position, answers: list[Square]) -> Puzzle:
    return Puzzle(
        str(position.format),
        " ".join(position.landed),
        length=1,
        grade=GRADES[0],
        solution={answer: {} for answer in answers},
        directions=" ".join(position.revealed),
    )
