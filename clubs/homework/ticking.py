"""Ticking homework off as members do it. What a listener returns is said to the member."""

from typing import Any

from django.utils import timezone
from django.utils.translation import gettext

from accounts.models import Player
from clubs.homework import rounds
from clubs.homework.sheet import Work, work_of
from clubs.models import Homework, Tick
from computer import my_level
from games.models import Ending, Round
from studies.course import Study
from studies.puzzles import solving
from studies.puzzles.puzzle import Puzzle


def note_study(player: Player, study: Study, is_unaided: bool, **kwargs: Any) -> str:
    asking = [
        work
        for work in _to_do(player, kind=Homework.Kind.STUDIES)
        if study.slug in work.homework.study_slugs and study.slug not in items_of(work)
    ]
    if asking and not is_unaided:
        return gettext("For your homework, go through it again without “Show me”.")
    return _tick(asking, study.slug)


def note_shown_answer(player: Player, puzzle: Puzzle, **kwargs: Any) -> None:
    for work in _asking_for(player, puzzle):
        work.member.ticks.get_or_create(
            homework=work.homework, item=puzzle.id, defaults={"counts": False}
        )


def note_puzzle(player: Player, puzzle: Puzzle, is_new: bool, **kwargs: Any) -> str:
    """A puzzle that they have solved or been shown before counts only once no other is left."""
    asking = [work for work in _asking_for(player, puzzle) if puzzle.id not in items_of(work)]
    counting = [
        work
        for work in asking
        if (is_new and puzzle.id not in items_of(work, counts=False)) or not unseen_puzzles(work)
    ]
    if asking and not counting:
        return gettext("You have seen this one’s answer, so try another for your homework.")
    return _tick(counting, puzzle.id)


def note_round(round: Round) -> None:
    """The round must have been filed, as only one that was played in the club counts."""
    if not round.had_help:
        _tick([work for work in _met_by(round) if rounds.is_filed(work.member, round)], round.pk)


def remark_on(round: Round) -> str:
    """What a finished round did for its player's homework, or why it did nothing."""
    if Tick.objects.filter(member__player=round.owner, item=round.pk).exists():
        return gettext("That ticks off your homework.")
    if not _met_by(round):
        return ""
    if round.had_help:
        return gettext("With a hint or an undo, that did not count as homework.")
    return gettext("For a win to count as homework, start the round from your homework.")


def items_of(work: Work, *, counts: bool = True) -> set[str]:
    ticks = work.member.ticks.filter(homework=work.homework, counts=counts)
    return set(ticks.values_list("item", flat=True))


def unseen_puzzles(work: Work) -> set[str]:
    """Those of the homework's kind that the member has neither solved nor been shown."""
    seen = solving.of(work.member.player).solved | items_of(work, counts=False)
    return {puzzle.id for puzzle in work.homework.shelf.puzzles} - seen


def _to_do(player: Player | None, **only: object) -> list[Work]:
    return [work for work in work_of(player, **only) if not work.is_done]


def _asking_for(player: Player, puzzle: Puzzle) -> list[Work]:
    kinds = {"theme__in": ["", *puzzle.themes], "format__in": ["", puzzle.format]}
    return _to_do(player, kind=Homework.Kind.PUZZLES, **kinds)


def _met_by(round: Round) -> list[Work]:
    """The undone homework that asks for a win such as this."""
    if not round.computer_side or round.ending != Ending.LINE:
        return []
    winner, start = getattr(round, round.result), round.terms.start  # None if the computer won
    asking = _to_do(
        winner,
        format=round.format,
        level__lte=my_level.level_in(round).number,
        set_at__lte=round.started_at,
    )
    return [
        work
        for work in asking
        if (wanted := work.homework.position).pieces == start.pieces
        and (not wanted.ply or (wanted.revealed, wanted.turn) == (start.revealed, round.result))
    ]


def _tick(asking: list[Work], item: str) -> str:
    for work in asking:
        work.member.ticks.update_or_create(
            homework=work.homework, item=item, defaults={"counts": True, "at": timezone.now()}
        )
    if not asking:
        return ""
    work = max(asking, key=lambda work: work.homework.goal - work.ticks)
    count, goal = work.ticks + 1, work.homework.goal
    if count == goal:
        return gettext("That ticks off your homework.")
    return gettext("That makes %(count)d of %(goal)d for your homework.") % {
        "count": count,
        "goal": goal,
    }
