from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from common.refusals import NotFound
from engine.rules.notation import tidy
from games.play import snapshots
from studies import course


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    return render(request, "studies/index.html", {"studies": list(course.all_studies().values())})


@require_safe
def study(request: HttpRequest, slug: str) -> HttpResponse:
    study, studies = course.find(slug), list(course.all_studies().values())
    steps = [
        {"position": snapshots.of_position(step.position), "answer": step.answers[0]}
        for step in study.steps
    ]
    context = {
        "study": study,
        "following": next(iter(studies[studies.index(study) + 1 :]), None),
        "start": {"steps": steps, "rows_from_top": study.rows_from_top},
    }
    return render(request, "studies/study.html", context)


@require_safe
def answer(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    study = course.find(slug)
    if not 1 <= number <= len(study.steps):
        raise NotFound("This study has no such step.")
    verdict = study.judge(study.steps[number - 1], tidy(request.GET.get("square", "")))
    position = snapshots.of_position(verdict.position)
    return JsonResponse({"is_right": verdict.is_right, "text": verdict.text, "position": position})
