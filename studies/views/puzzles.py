from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from accounts.players import ensure_player, find_player
from common.refusals import NotFound
from engine.coaching import reasons
from engine.rules.gravity import Gravity
from engine.rules.notation import split_moves
from games.formats import catalog
from games.play import snapshots
from studies import progress, puzzles
from studies.puzzles import GRADES, Puzzle

_GRAVITIES = [gravity for gravity in Gravity if gravity is not Gravity.RANDOM]


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    so_far = progress.of(find_player(request))

    def shelf(**wanted: str) -> dict[str, Any]:
        ids = {puzzle.id for puzzle in _matching(**wanted)}
        return {**wanted, "total": len(ids), "solved": len(ids & so_far.solved)}

    context = {
        "progress": so_far,
        "everything": shelf(),
        "daily": puzzles.daily(timezone.now().date()),
        "grades": [shelf(grade=grade) for grade in GRADES],
        "gravities": [shelf(gravity=gravity) for gravity in _GRAVITIES],
    }
    return render(request, "studies/puzzles.html", context)


@require_safe
def daily(request: HttpRequest) -> HttpResponse:
    return redirect(puzzles.daily(timezone.now().date()))


@require_safe
def following(request: HttpRequest) -> HttpResponse:
    """The next unsolved puzzle of the grade or gravity asked for, easiest first."""
    wanted = {name: request.GET[name] for name in ("grade", "gravity") if name in request.GET}
    shelf = sorted(_matching(**wanted), key=lambda puzzle: GRADES.index(puzzle.grade))
    if not shelf:
        raise NotFound("There are no puzzles of that kind.")
    ids, solved = [puzzle.id for puzzle in shelf], progress.of(find_player(request)).solved
    start = ids.index(after) + 1 if (after := request.GET.get("after", "")) in ids else 0
    chosen = min(shelf[start:] + shelf[:start], key=lambda puzzle: puzzle.id in solved)
    return redirect(f"{chosen.get_absolute_url()}?{urlencode(wanted)}".rstrip("?"))


@require_safe
def puzzle(request: HttpRequest, puzzle_id: str) -> HttpResponse:
    puzzle = puzzles.find(puzzle_id)
    context = {
        "puzzle": puzzle,
        "game": catalog.named_format(puzzle.position.format),
        "is_daily": puzzle is puzzles.daily(timezone.now().date()),
        "progress": progress.of(find_player(request)),
        "start": {"position": snapshots.of_position(puzzle.position), "length": puzzle.length},
    }
    return render(request, "studies/puzzle.html", context)


@require_POST
def attempt(request: HttpRequest, puzzle_id: str) -> HttpResponse:
    """`moves` are the solver's own so far. With `reveal`, the answer names the next right one."""
    puzzle, wants_answer = puzzles.find(puzzle_id), "reveal" in request.POST
    tried = puzzle.attempt(split_moves(request.POST.get("moves", "")))
    player, wrong = ensure_player(request), tried.wrong_move
    if tried.position.result:
        progress.note_solved(player=player, puzzle=puzzle)
    elif wrong or wants_answer:
        progress.note_slip(player=player, puzzle=puzzle)
    so_far = progress.of(player)
    return JsonResponse(
        {
            "is_right": not wrong,
            "position": snapshots.of_position(
                tried.position.play(wrong) if wrong else tried.position
            ),
            "reasons": reasons.describe(tried.position, wrong) if wrong else [],
            "answer": next(iter(tried.right_moves), None) if wants_answer else None,
            "streak": so_far.streak,
            "daily_streak": so_far.daily_streak,
        }
    )


def _matching(grade: str = "", gravity: str = "") -> list[Puzzle]:
    return [
        puzzle
        for puzzle in puzzles.all_puzzles().values()
        if grade in ("", puzzle.grade) and gravity in ("", puzzle.format.rpartition("-")[2])
    ]
