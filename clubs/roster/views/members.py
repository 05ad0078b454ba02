"""A coach's pages about the members."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts import holdings, players
from clubs import access
from clubs.models import Club, Member
from clubs.roster import joining, leaving
from clubs.roster.forms import ListForm, RenameForm
from clubs.roster.lists import checking, reading
from clubs.roster.views.cards import in_order, sheet
from common import links
from common.http import json_download, posted, shows_a_form
from common.refusals import Forbidden, NotFound, Refusal, Stale, TooMany


@shows_a_form
@never_cache
def members(request: HttpRequest, code: str) -> HttpResponse:
    visit = access.as_coach(request, code)
    if "checked" in request.POST:
        return _add(request, visit)
    form = ListForm(posted(request), request.FILES or None)
    if form.is_valid():
        try:
            return _preview(request, visit, form)
        except Refusal as refusal:
            form.add_error(None, str(refusal))
    path = reverse("club_invitation", args=[visit.club.pk, visit.club.invitation])
    context = {"members": in_order(visit.club), "invitation": links.shareable(request, path)}
    return _page(request, visit, "members", form=form, **context)


@shows_a_form
@never_cache
def member(request: HttpRequest, code: str, member_id: int) -> HttpResponse:
    visit = access.as_coach(request, code)
    member = _find(visit.club, member_id)
    form = RenameForm(posted(request), initial={"name": member.name})
    if form.is_valid():
        try:
            joining.rename(member=member, name=form.cleaned_data["name"])
        except Stale as refusal:
            form.add_error("name", str(refusal))
        else:
            messages.success(request, gettext("The name is saved. Their card still works."))
            return redirect("club_member", visit.club.pk, member.pk)
    return _page(request, visit, "member", member=member, form=form)


@require_safe
@never_cache
def export(request: HttpRequest, code: str, member_id: int) -> HttpResponse:
    member = _find(access.as_coach(request, code).club, member_id)
    if not member.has_card:
        raise Forbidden(gettext("An account exports its own data, from its Account page."))
    return json_download(players.export(member.player), f"member-{member.pk}")


@shows_a_form
@never_cache
def remove(request: HttpRequest, code: str, member_id: int) -> HttpResponse:
    visit = access.as_coach(request, code)
    member = _find(visit.club, member_id)
    if request.method != "POST":
        things = holdings.describe(member.player) if member.has_card else []
        return _page(request, visit, "remove", member=member, things=things)
    leaving.remove(member=member)
    messages.success(request, gettext("The member is removed."))
    return redirect("club_members", visit.club.pk)


def _preview(request: HttpRequest, visit: access.Visit, form: ListForm) -> HttpResponse:
    text = form.cleaned_data["text"]
    context = {
        "form": ListForm(initial={"text": text}),
        "text": text,
        "is_legacy": not form.is_unicode or "is_legacy" in request.POST,
    }
    try:
        found = reading.read(text, request.POST.get("reading", ""))
    except reading.Doubt as doubt:
        return _page(request, visit, "question", doubt=doubt, **context)
    if not found.entries:
        raise Refusal(gettext("No names were found. Each needs a line of its own, with letters."))
    joining.require_within_limit(len(found.entries))
    candidates = checking.check(found.entries, checking.Roll(joining.members_of(visit.club)))
    new = sum(each.is_new for each in candidates)
    try:
        joining.require_room(visit.club, new)
    except TooMany as refusal:
        context["no_room"] = str(refusal)
    context |= {"candidates": candidates, "new": new, "left_out": found.left_out}
    return _page(request, visit, "preview", **context)


def _add(request: HttpRequest, visit: access.Visit) -> HttpResponse:
    ticks = request.POST.getlist("add")
    try:
        issued = joining.add_members(club=visit.club, ticks=ticks)
    except Refusal as refusal:
        names = "\n".join(tick.partition(":")[2] for tick in ticks)
        (form := ListForm({"text": names})).add_error(None, str(refusal))
        return _page(request, visit, "list_again", form=form)
    if issued:
        return sheet(request, visit, issued)
    text = gettext("Nobody new was added. If members lack their cards, make new cards for them.")
    messages.info(request, text)
    return redirect("club_members", visit.club.pk)


def _find(club: Club, member_id: int) -> Member:
    if member := joining.members_of(club).filter(pk=member_id).first():
        return member
    raise NotFound(gettext("The club has no such member. They may have left."))


def _page(request: HttpRequest, visit: access.Visit, name: str, **context: Any) -> HttpResponse:
    return render(
        request, f"clubs/roster/{name}.html", {"visit": visit, "tab": "members"} | context
    )
