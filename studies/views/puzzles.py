from typing import Any

from django.contrib import messages
from django.contrib.humanize.templatetags.humanize import intcomma
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext, ngettext
from django.views.decorators.http import require_POST, require_safe

from accounts.players import ensure_player, find_player, visitor_key
from common import identity
from common.wording import as_paragraph
from engine.coaching.solutions import ends
from engine.rules.formats import Format
from engine.rules.gravity import Gravity
from engine.rules.notation import split_moves
from games.formats import catalog
from games.play import snapshots
from studies.puzzles import attempts, own, shipped, solving
from studies.puzzles.attempts import Try
from studies.puzzles.puzzle import GRADES, Attempt
from studies.puzzles.shelves import THEME_NAMES, Shelf


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    player, today = find_player(request), shipped.daily(identity.today())
    so_far = solving.of(player)
    games = [Shelf(format=str(game.format)) for game in catalog.PRESETS]

    def counted(shelves: list[Shelf]) -> list[tuple[Shelf, int]]:
        return [(shelf, shelf.solved(so_far)) for shelf in shelves]

    context = {
        "progress": so_far,
        "solved": Shelf().solved(so_far),
        "total": len(Shelf().puzzles),
        "daily": today,
        "is_daily_solved": so_far.is_done_with(today),
        "own": own.queue_of(player),
        "sections": [
            (gettext("By game"), counted([shelf for shelf in games if shelf.puzzles])),
            (gettext("By theme"), counted([Shelf(theme=theme) for theme in THEME_NAMES])),
            (gettext("By difficulty"), counted([Shelf(grade=grade) for grade in GRADES])),
            (gettext("By gravity"), counted([Shelf(gravity=gravity) for gravity in Gravity])),
        ],
    }
    return render(request, "studies/puzzles.html", context)


@require_safe
def daily(request: HttpRequest) -> HttpResponse:
    return redirect(shipped.daily(identity.today()))


@require_safe
def following(request: HttpRequest) -> HttpResponse:
    shelf, so_far = Shelf.asked_for(request.GET), solving.of(find_player(request))
    if chosen := shelf.following(so_far, after=request.GET.get("after", "")):
        return redirect(chosen.get_absolute_url() + shelf.query)
    count = len(shelf.puzzles)
    done = ngettext(
        "You have solved %(count)s of those puzzles.",
        "You have solved all %(count)s of those puzzles.",
        count,
    )
    only = gettext("You have solved that puzzle.")
    messages.success(request, only if count == 1 else done % {"count": intcomma(count)})
    return redirect("puzzles")


@require_safe
def puzzle(request: HttpRequest, puzzle_id: str) -> HttpResponse:
    puzzle, so_far = shipped.find(puzzle_id), solving.of(find_player(request))
    ending = next(ends(puzzle.position, puzzle.solution)) if so_far.is_done_with(puzzle) else None
    context = {
        "puzzle": puzzle,
        "game": catalog.named_format(puzzle.position.format),
        "is_daily": solving.is_todays(puzzle),
        "progress": so_far,
        "themes": [Shelf(theme=theme) for theme in puzzle.themes],
        "start": {
            "position": snapshots.of_position(puzzle.position),
            "length": puzzle.length,
            "solved": ending and snapshots.of_position(ending),
        },
    }
    return render(request, "studies/puzzle.html", context)


@require_POST
def attempt(request: HttpRequest, puzzle_id: str) -> HttpResponse:
    puzzle = shipped.find(puzzle_id)
    tried, player = _try(request, puzzle.position.format), ensure_player(request)
    attempt, remarks = attempts.submit(player=player, puzzle=puzzle, tried=tried)
    so_far = solving.of(player)
    return JsonResponse(
        {
            **_answer(attempt, tried),
            "text": as_paragraph(attempts.verdict(puzzle, attempt), *remarks),
            "reasons": attempts.why_wrong(attempt),
            "streak": so_far.streak,
            "daily_streak": so_far.daily_streak,
            "rating": str(so_far.skill),
        }
    )


@require_safe
def following_own(request: HttpRequest) -> HttpResponse:
    queue = own.queue_of(find_player(request))
    if chosen := queue.following(after=request.GET.get("after", "")):
        return redirect(chosen)
    messages.info(request, gettext("No puzzle from your own rounds is due now."))
    return redirect("puzzles")


@require_safe
def own_puzzle(request: HttpRequest, number: int) -> HttpResponse:
    player = find_player(request)
    missed = own.find(player, number)
    context = {
        "missed": missed,
        "game": catalog.named_format(missed.position.format, player),
        "start": {"position": snapshots.of_position(missed.position), "task": own.task(missed)},
    }
    return render(request, "studies/own_puzzle.html", context)


@require_POST
def attempt_own(request: HttpRequest, number: int) -> HttpResponse:
    missed = own.find(find_player(request), number)
    tried = _try(request, missed.position.format)
    if tried.picks and not own.is_ready_for(missed, tried.picks[0], asker=visitor_key(request)):
        return JsonResponse({"is_pending": True}, status=202)
    attempt = own.submit(missed=missed, tried=tried)
    return JsonResponse({**_answer(attempt, tried), "text": own.verdict(missed, attempt)})


def _try(request: HttpRequest, format: Format) -> Try:
    return Try(
        picks=split_moves(request.POST.get("moves", ""), format),
        directions=request.POST.get("directions", "").lower().split(),
        wants_answer="reveal" in request.POST,
        was_shown="shown" in request.POST,
    )


def _answer(attempt: Attempt, tried: Try) -> dict[str, Any]:
    return {
        "is_right": not attempt.wrong_move,
        "position": snapshots.of_position(attempts.shown_position(attempt)),
        "moves_left": attempt.moves_left,
        "answer": next(iter(attempt.right_moves), None) if tried.wants_answer else None,
    }
