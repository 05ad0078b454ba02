"""Taking a member to the next thing that their homework asks for."""

from django.db import transaction

from clubs.homework import rounds, ticking
from clubs.homework.sheet import Work
from clubs.models import Homework
from engine.rules.position import Side
from games.formats.known_results import known_result
from games.models import Kind, Round
from games.play import local
from games.values.terms import Opening, Terms
from studies.puzzles import solving
from studies.puzzles.puzzle import Puzzle


def start(*, work: Work) -> str:
    """The address to go to. `work` is not done yet."""
    homework = work.homework
    if homework.kind == Homework.Kind.STUDIES:
        done = ticking.items_of(work)
        return next(each for each in homework.studies if each.slug not in done).get_absolute_url()
    if homework.kind == Homework.Kind.PUZZLES:
        return _next_puzzle(work).get_absolute_url() + homework.shelf.query
    return _round_for(work).get_absolute_url()


def _next_puzzle(work: Work) -> Puzzle:
    """One that will count, and if it can be, the one that suits their puzzle rating."""
    shelf, done = work.homework.shelf, ticking.items_of(work)
    counting = ticking.unseen_puzzles(work) or {each.id for each in shelf.puzzles} - done
    suited = shelf.following(solving.of(work.member.player))
    return next(each for each in (suited, *shelf.puzzles) if each and each.id in counting)


@transaction.atomic
def _round_for(work: Work) -> Round:
    homework, member = work.homework, work.member
    if begun := member.rounds.filter(homework=homework, round__ending="").last():
        return begun.round
    round = local.start(
        player=member.player,
        terms=Terms(homework.position.format, opening=Opening.of(homework.position)),
        opponent=Kind.COMPUTER,
        strength=str(homework.level),
        side=_side_in(homework),
        allows_help=False,
    )
    rounds.file_begun(member=member, round=round, homework=homework)
    return round


def _side_in(homework: Homework) -> Side:
    """From the empty board, it is the side that can force a win, if that is known."""
    known = None if homework.moves else known_result(homework.position.format)
    return known.winner if known and known.plies else homework.position.turn
