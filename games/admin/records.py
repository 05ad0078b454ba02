import re
from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.contrib import admin
from django.contrib.admin.options import IncorrectLookupParameters
from django.core.exceptions import BadRequest, PermissionDenied
from django.db.models import Count, DateField, Q, QuerySet
from django.db.models.functions import Cast
from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.urls import URLPattern, path, reverse
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.html import format_html
from django.utils.translation import gettext, pgettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from common import charts
from common.admin import ReadOnly
from common.searching import containing
from games.admin import exports
from games.models import Round
from games.play import matches, records, snapshots

_CHART_DAYS = 30
_FORMATS_LISTED = 25
_IN_A_LINK = re.compile(r"/(?:r|rounds|review)/([\w-]+)", re.IGNORECASE)

# Each gives the codes of the rooms that a search term names. An app above this one adds its own.
ROOM_FINDERS: list[Callable[[str], QuerySet[Any, Any]]] = []

Exporter = Callable[[QuerySet[Round]], StreamingHttpResponse]


class FormatFilter(admin.SimpleListFilter):
    """The most played formats. Searching finds any other."""

    title = pgettext_lazy("field of a round", "format")
    parameter_name = "format"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        played = Round.objects.played_here()
        counts = played.values_list("format").annotate(rounds=Count("*")).order_by("-rounds")
        names = {name for name, _ in counts[:_FORMATS_LISTED]} | {self.value() or ""}
        return [(name, name) for name in sorted(names) if name]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Round]) -> QuerySet[Round]:
        return queryset.filter(format=self.value()) if self.value() else queryset


@admin.register(Round)
class RoundAdmin(ReadOnly, admin.ModelAdmin[Round]):
    list_display = ("started", "format", "players", "outcome", "length", "room_code")
    list_filter = (FormatFilter, "gravity", "kind", "strength", "is_rated", "result", "started_at")
    search_fields = ("white_name", "black_name")
    search_help_text = _(
        "A player’s name or email, a format, or the code, id or link of a room or round."
    )
    ordering = ("-started_at",)
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER
    actions = ("export_csv", "export_json")
    fields = (
        *("started_at", "format", "kind", "strength", "level", "white_name", "black_name"),
        *("result", "ending", "match", "other_round", "clock", "is_rated", "room_code"),
        *("moves", "move_times", "directions", "hints", "given_moves", "was_undone"),
    )

    @admin.display(description=pgettext_lazy("field of a round", "Started"), ordering="started_at")
    def started(self, round: Round) -> str:
        return date_format(timezone.localtime(round.started_at), "SHORT_DATETIME_FORMAT")

    @admin.display(description=_("White and Black"), ordering="white_name")
    def players(self, round: Round) -> str:
        kind = round.computer_label or round.get_kind_display()
        # Translators: The names of a round's two players.
        words = gettext("<bdi>{white}</bdi> and <bdi>{black}</bdi>")
        names = format_html(words, white=round.white_shown, black=round.black_shown)
        return format_html("{}<br><small>{}</small>", names, kind)

    @admin.display(description=_("Result"), ordering="result")
    def outcome(self, round: Round) -> str:
        result = round.get_result_display() or pgettext("result", "None")
        notes = (round.get_ending_display() or gettext("Still in play"), records.match_note(round))
        return format_html("{}<br><small>{}</small>", result, " · ".join(filter(None, notes)))

    @admin.display(description=_("Moves"))
    def length(self, round: Round) -> int:
        return round.own_moves

    @admin.display(description=pgettext_lazy("field of a round", "Match"))
    def match(self, round: Round) -> str:
        return records.match_note(round)

    @admin.display(description=_("Its match's other round"))
    def other_round(self, round: Round) -> str:
        if (other := matches.other_leg(round)) is None:
            return ""
        url = reverse("admin:games_round_change", args=[other.pk])
        return format_html(
            '<a href="{}">{}</a>: {}',
            url,
            other,
            other.get_result_display() or other.get_ending_display() or gettext("Still in play"),
        )

    @admin.action(description=_("Export selected rounds as CSV"))
    def export_csv(self, request: HttpRequest, rounds: QuerySet[Round]) -> HttpResponseBase:
        return exports.as_csv(rounds)

    @admin.action(description=_("Export selected rounds as JSON"))
    def export_json(self, request: HttpRequest, rounds: QuerySet[Round]) -> HttpResponseBase:
        return exports.as_json(rounds)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Round], search_term: str
    ) -> tuple[QuerySet[Round], bool]:
        term = " ".join(search_term.split())
        if not term:
            return queryset, False
        if linked := _IN_A_LINK.search(term):
            term = linked[1]
        accounts = Player.objects.filter(
            Q(user__email__iexact=term) | containing(term, "user__name")
        )
        found = containing(term, "white_name", "black_name")
        found |= Q(white__in=accounts) | Q(black__in=accounts) | Q(pk=term) | Q(format=term.lower())
        if code := "".join(filter(str.isalnum, term.upper())):
            found |= Q(room_code=code)
        for find in ROOM_FINDERS:
            found |= Q(room_code__in=find(term))
        return queryset.filter(found), False

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.export_list)
        return [
            path("export.csv", view, {"exporter": exports.as_csv}, name="games_round_csv"),
            path("export.json", view, {"exporter": exports.as_json}, name="games_round_json"),
            *super().get_urls(),
        ]

    def export_list(self, request: HttpRequest, exporter: Exporter) -> HttpResponseBase:
        """Everything that the list's search and filters select."""
        if not self.has_view_permission(request):
            raise PermissionDenied
        try:
            return exporter(self.get_changelist_instance(request).queryset)
        except IncorrectLookupParameters:
            raise BadRequest from None

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        response = super().changelist_view(request, extra_context)
        if changes := (context := getattr(response, "context_data", None) or {}).get("cl"):
            context["per_day"] = charts.bars(_per_day(changes.queryset.played_here()))
        return response

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        context["start"] = snapshots.of_round(context["original"])
        return super().render_change_form(request, context, *args, **kwargs)


def _per_day(rounds: QuerySet[Round]) -> list[tuple[str, float]]:
    today = timezone.now().replace(hour=0, minute=0, second=0, microsecond=0)
    days = [today - timedelta(days=ago) for ago in reversed(range(_CHART_DAYS))]
    # A cast, because on SQLite TruncDate calls Python for every row.
    by_day = rounds.filter(started_at__gte=days[0]).values_list(Cast("started_at", DateField()))
    counts = dict(by_day.annotate(rounds=Count("*")).order_by())
    # Translators: A short date under a chart, in Django's codes: j day, M month.
    written = pgettext("date format", "j M")
    return [(date_format(day, written), counts.get(day.date(), 0)) for day in days]
