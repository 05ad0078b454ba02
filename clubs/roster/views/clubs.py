"""A club as a whole: making it, its settings and coaches, its invitation, and its end."""

from django.contrib import messages
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.players import find_player
from clubs import access
from clubs.roster import founding, joining, leaving
from clubs.roster.forms import ClubForm, CoachForm
from common.http import posted, shows_a_form
from common.refusals import Forbidden, Refusal, TooMany
from common.stand_ins import shown_name


@require_safe
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    player = find_player(request)
    if player and player.is_member:
        return redirect("club", player.circle)
    return render(request, "clubs/roster/index.html")


@shows_a_form
def new(request: HttpRequest) -> HttpResponse:
    player = find_player(request)
    if player is None or not founding.may_coach(player):
        status = 403 if request.method == "POST" else 200
        return render(request, "clubs/roster/new.html", status=status)
    form = ClubForm(posted(request), player)
    if form.is_valid():
        try:
            return redirect(founding.create(founder=player, **form.cleaned_data))
        except TooMany as refusal:
            form.add_error(None, str(refusal))
    return render(request, "clubs/roster/new.html", {"form": form})


@shows_a_form
@never_cache
def settings(request: HttpRequest, code: str) -> HttpResponse:
    visit = access.as_coach(request, code)
    club = visit.club
    form = ClubForm(posted(request), visit.player, club.name, club.format, club.language)
    if not form.is_valid():
        return _settings_page(request, visit, form=form)
    club.name, club.format = form.cleaned_data["name"], form.cleaned_data["format"]
    club.language = form.cleaned_data["language"]
    club.save(update_fields=["name", "format", "language"])
    messages.success(request, gettext("The club’s settings are saved."))
    return redirect("club_settings", club.pk)


@require_POST
@never_cache
def add_coach(request: HttpRequest, code: str) -> HttpResponse:
    visit, form = access.as_coach(request, code), CoachForm(request.POST)
    if form.is_valid():
        try:
            coach = founding.add_coach(club=visit.club, by=visit.player, **form.cleaned_data)
        except Refusal as refusal:
            form.add_error("email", str(refusal))
        else:
            messages.success(
                request,
                gettext("%(name)s is a coach now.") % {"name": shown_name(coach.player.name)},
            )
            return redirect("club_settings", visit.club.pk)
    return _settings_page(request, visit, coach_form=form)


@require_POST
def remove_coach(request: HttpRequest, code: str, coach_id: int) -> HttpResponse:
    visit = access.as_coach(request, code)
    founding.require_head(visit.player, visit.club)
    if coach := visit.club.coaches.exclude(player=visit.player).filter(pk=coach_id).first():
        leaving.step_down(coach=coach)
        joining.renew_invitation(club=visit.club)
        text = gettext("%(name)s is no longer a coach, and the invitation has a new link.")
        messages.success(request, text % {"name": shown_name(coach.player.name)})
    return redirect("club_settings", visit.club.pk)


@require_POST
def renew_invitation(request: HttpRequest, code: str) -> HttpResponse:
    club = access.as_coach(request, code).club
    joining.renew_invitation(club=club)
    messages.success(request, gettext("The invitation has a new link. The old one is closed."))
    return redirect("club_members", club.pk)


@shows_a_form
@never_cache
def invitation(request: HttpRequest, code: str, key: str) -> HttpResponse:
    """Only a POST joins, because chat apps open links to preview them."""
    club, player = joining.inviting_club(code, key), find_player(request)
    if access.clubs_of(player).filter(pk=club.pk).exists():
        return redirect(club)
    may_join = founding.may_coach(player)
    if request.method == "POST" and player and may_join:
        joining.accept_invitation(club=club, account=player)
        return redirect(club)
    context = {"club": club, "may_join": may_join}
    status = 403 if request.method == "POST" else 200
    return render(request, "clubs/roster/invitation.html", context, status=status)


@shows_a_form
@never_cache
def leave(request: HttpRequest, code: str) -> HttpResponse:
    visit = access.as_insider(request, code)
    if visit.player.is_member:
        raise Forbidden(gettext("Ask your coach to remove you, or turn your card into an account."))
    coach = visit.club.coaches.filter(player=visit.player).first()
    if request.method != "POST":
        context = {"visit": visit, "is_last_coach": coach and leaving.is_last(coach)}
        return render(request, "clubs/roster/leave.html", context)
    if coach:
        leaving.step_down(coach=coach)
    if visit.member:
        leaving.leave(member=visit.member)
    messages.success(request, gettext("You have left %(club)s.") % {"club": visit.club})
    return redirect("clubs")


@shows_a_form
@never_cache
def delete(request: HttpRequest, code: str) -> HttpResponse:
    visit = access.as_coach(request, code)
    founding.require_head(visit.player, visit.club)
    if request.method != "POST":
        sizes = visit.club.members.aggregate(cards=Count("card"), accounts=Count("player__user"))
        return render(request, "clubs/roster/delete.html", {"visit": visit, **sizes})
    leaving.close(club=visit.club)
    messages.success(request, gettext("The club is deleted."))
    return redirect("clubs")


def _settings_page(
    request: HttpRequest,
    visit: access.Visit,
    form: ClubForm | None = None,
    coach_form: CoachForm | None = None,
) -> HttpResponse:
    club = visit.club
    context = {
        "visit": visit,
        "form": form or ClubForm(None, visit.player, club.name, club.format, club.language),
        "coach_form": coach_form or CoachForm(),
        "coaches": club.coaches.select_related("player__user"),
        "is_head": founding.is_head(visit.player, club),
    }
    return render(request, "clubs/roster/settings.html", context)
