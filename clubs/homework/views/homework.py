from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.players import find_player
from clubs.access import as_coach, as_insider
from clubs.homework import setting, sheet, starting
from clubs.homework.forms import FORMS
from clubs.models import Homework
from common.http import posted, shows_a_form
from common.refusals import Forbidden, NotFound, Refusal


def home_panel(request: HttpRequest) -> str:
    if not (work := sheet.to_show_at_home(find_player(request))):
        return ""
    context = {"work": work, "names_clubs": len({each.member for each in work}) > 1}
    return render_to_string("clubs/homework/panel.html", context, request)


@require_safe
@never_cache
def index(request: HttpRequest, code: str) -> HttpResponse:
    visit = as_insider(request, code)
    context = {
        "visit": visit,
        "tab": "homework",
        "work": sheet.work_of(visit.player, club=visit.club),
    }
    if visit.is_coach:
        tallies = sheet.tallies(visit.club)
        context["current"] = [each for each in tallies if not each.homework.is_put_away]
        context["earlier"] = [each for each in tallies if each.homework.is_put_away]
    return render(request, "clubs/homework/index.html", context)


@shows_a_form
@never_cache
def new(request: HttpRequest, code: str, kind: str) -> HttpResponse:
    visit = as_coach(request, code)
    if kind not in FORMS:
        raise NotFound(gettext("There is no such kind of homework."))
    form = FORMS[kind](posted(request), visit=visit, initial=request.GET.dict())
    if form.is_valid():
        try:
            setting.set_homework(club=visit.club, kind=kind, **form.plan())
        except Refusal as refusal:
            form.add_error(None, str(refusal))
        else:
            messages.success(request, gettext("It is set, and first on each member’s home page."))
            if form.caution:
                messages.warning(request, form.caution)
            return redirect("club_homework", visit.club.code)
    context = {
        "visit": visit,
        "tab": "homework",
        "kinds": Homework.Kind.choices,
        "kind": kind,
        "form": form,
    }
    return render(request, "clubs/homework/new.html", context, status=400 if form.errors else 200)


@require_POST
def start(request: HttpRequest, code: str, number: int) -> HttpResponse:
    visit = as_insider(request, code)
    if visit.member is None:
        raise Forbidden(gettext("Homework is for the club’s members."))
    for work in sheet.work_of(visit.player, club=visit.club, pk=number):
        if not work.is_done:
            return redirect(starting.start(work=work))
    messages.info(request, gettext("There is nothing left to do of that homework."))
    return redirect("club_homework", visit.club.code)


@require_POST
def put_away(request: HttpRequest, code: str, number: int) -> HttpResponse:
    club = as_coach(request, code).club
    setting.put_away(homework=setting.find(club, number))
    return redirect("club_homework", club.code)


@require_POST
def bring_back(request: HttpRequest, code: str, number: int) -> HttpResponse:
    club = as_coach(request, code).club
    setting.bring_back(homework=setting.find(club, number))
    return redirect("club_homework", club.code)


@require_POST
def delete(request: HttpRequest, code: str, number: int) -> HttpResponse:
    club = as_coach(request, code).club
    setting.delete(homework=setting.find(club, number))
    return redirect("club_homework", club.code)
