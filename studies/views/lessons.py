from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.translation import gettext
from django.views.decorators.http import require_POST, require_safe

from accounts.players import ensure_player, find_player
from common.refusals import NotFound
from engine.rules.notation import tidy
from games.play import snapshots
from studies import course
from studies.course import finishing


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    context = {
        "studies": list(course.all_studies().values()),
        "finished": finishing.finished_by(find_player(request)),
    }
    return render(request, "studies/index.html", context)


@require_safe
def study(request: HttpRequest, slug: str) -> HttpResponse:
    study, studies = course.find(slug), list(course.all_studies().values())
    steps = [snapshots.of_position(step.position) for step in study.steps]
    context = {
        "study": study,
        "is_finished": slug in finishing.finished_by(find_player(request)),
        "following": next(iter(studies[studies.index(study) + 1 :]), None),
        "start": {"steps": steps, "rows_from_top": study.rows_from_top},
    }
    return render(request, "studies/study.html", context)


@require_safe
def answer(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    study = course.find(slug)
    if not 1 <= number <= len(study.steps):
        raise NotFound(gettext("This study has no such step."))
    step, pick = study.steps[number - 1], tidy(request.GET.get("square", ""))
    verdict = study.show(step) if "reveal" in request.GET else study.judge(step, pick)
    position = snapshots.of_position(verdict.position)
    return JsonResponse({"is_right": verdict.is_right, "text": verdict.text, "position": position})


@require_POST
def finish(request: HttpRequest, slug: str) -> HttpResponse:
    study = course.find(slug)
    found = request.POST.get("found", "").split()
    remarks = finishing.note_finished(player=ensure_player(request), study=study, found=found)
    return JsonResponse({"is_finished": True, "remarks": remarks})
