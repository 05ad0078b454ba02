"""The queue of reports, and the names that renames have retired."""

from collections.abc import Iterator
from typing import Any, cast

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import Count, OuterRef, Q, QuerySet, Subquery
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.loader import render_to_string
from django.urls import URLPattern, path
from django.utils.translation import gettext, pgettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from accounts.models import User
from common.admin import ReadOnly, Removable
from common.refusals import Stale
from events.models import title_of
from games.models import Round
from owner import moderation
from owner.admin.players import kind_of
from owner.models import Report, RetiredName


class StateFilter(admin.SimpleListFilter):
    """Unless asked otherwise, the queue holds only what is still open."""

    title, parameter_name = _("state"), "state"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [
            ("open", pgettext("state of a report", "Open")),
            ("closed", pgettext("state of a report", "Dealt with")),
            ("all", gettext("All")),
        ]

    def value(self) -> str:
        return super().value() or "open"

    def choices(self, changelist: Any) -> Iterator[Any]:
        _no_filter, *ours = super().choices(changelist)
        yield from ours

    def queryset(self, request: HttpRequest, queryset: QuerySet[Report]) -> QuerySet[Report]:
        if self.value() == "all":
            return queryset
        return queryset.filter(closed_at__isnull=self.value() != "closed")


@admin.register(Report)
class ReportAdmin(ReadOnly, admin.ModelAdmin[Report]):
    list_display = fields = ("reported", "complaint", "evidence", "what_to_do")
    list_display_links = None
    list_filter = (StateFilter, "reason")
    list_per_page = 25
    list_select_related = ("player__user", "reporter__user")
    show_facets = admin.ShowFacets.NEVER
    show_full_result_count = False

    class Media:
        css = {"all": ["css/admin-reports.css"]}

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Filtering by reporter would tell reported staff who it was."""
        return lookup in ("state", "reason__exact", "player")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Report]:
        alike = Report.objects.filter(player=OuterRef("player")).order_by().values("player")
        about_the_reader = Q(player__user=request.user) | Q(player__maker=request.user)
        return (
            super()
            .get_queryset(request)
            .annotate(is_about_the_reader=about_the_reader)
            .annotate(times=Subquery(alike.annotate(count=Count("pk")).values("count")))
        )

    @admin.display(description=_("player"))
    def reported(self, report: Report) -> str:
        return _cell("reported", report, kind=kind_of(report.player))

    @admin.display(description=_("complaint"), ordering="made_at")
    def complaint(self, report: Report) -> str:
        return _cell("complaint", report)

    @admin.display(description=_("evidence"))
    def evidence(self, report: Report) -> str:
        rounds = Round.objects.filter(pk__in=report.rounds).order_by("-started_at")
        return _cell("evidence", report, rounds=rounds, title=title_of(report.title))

    @admin.display(description=_("what to do"))
    def what_to_do(self, report: Report) -> str:
        return _cell("acts", report, player=report.player)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, {"title": gettext("Reports")})

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(require_POST(self.dismiss))
        dismissal = path("<int:report_id>/dismiss/", view, name="owner_report_dismiss")
        return [dismissal, *super().get_urls()]

    def dismiss(self, request: HttpRequest, report_id: int) -> HttpResponse:
        if not request.user.has_perm("owner.change_report"):
            raise PermissionDenied
        report = get_object_or_404(Report, pk=report_id)
        try:
            moderation.dismiss(report=report, by=cast(User, request.user))
        except Stale as refusal:
            messages.warning(request, str(refusal))
        else:
            messages.success(request, gettext("The report is dismissed."))
        return redirect("admin:owner_report_changelist")


def _cell(name: str, report: Report, **context: object) -> str:
    return render_to_string(f"admin/owner/{name}.html", {"report": report, **context})


@admin.register(RetiredName)
class RetiredNameAdmin(Removable, admin.ModelAdmin[RetiredName]):
    list_display = fields = ("name", "retired_at")
    search_fields = ("name",)
