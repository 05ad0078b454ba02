from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Count, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext, gettext_lazy, pgettext_lazy

from common.admin import ReadOnly
from common.searching import containing
from common.wording import aside
from events import lookup
from events.forms import EventNameField
from events.models import Entrant, Event, Pairing
from events.running.changes import changing
from games.admin.records import RoundAdmin
from games.models import Round
from rooms import codes

_EVENTS_LISTED = 15


class EventFilter(admin.SimpleListFilter):
    """The latest events. Each event's row links here for any other."""

    title = gettext_lazy("event")
    parameter_name = "event"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        events = [*Event.objects.filter(pk=self._code), *Event.objects.all()[:_EVENTS_LISTED]]
        return [(each.code, f"{each.title}{aside(each.code)}") for each in dict.fromkeys(events)]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Round]) -> QuerySet[Round]:
        rooms = Pairing.objects.filter(event=self._code).values("room")
        return queryset.filter(room_code__in=rooms) if self.value() else queryset

    @property
    def _code(self) -> str:
        return codes.tidy(self.value() or "")


RoundAdmin.list_filter = (*RoundAdmin.list_filter, EventFilter)  # type: ignore[assignment]


class EntrantInline(ReadOnly, admin.TabularInline[Entrant, Event]):
    model = Entrant
    fields = readonly_fields = ("known_as", "state_text", "is_bot", "joined_at")
    view_on_site = False

    @admin.display(description=gettext_lazy("name"))
    def known_as(self, entrant: Entrant) -> str:
        return str(entrant)

    @admin.display(description=gettext_lazy("status"))
    def state_text(self, entrant: Entrant) -> str:
        return entrant.state_text


class EventNameForm(forms.ModelForm[Event]):
    name = EventNameField(label=pgettext_lazy("of a club, an event or the site", "Name"))


@admin.register(Event)
class EventAdmin(admin.ModelAdmin[Event]):
    """Staff can change only an event's name, which may have been reported."""

    form = EventNameForm
    list_display = (
        *("title", "code", "created_at", "organiser", "system"),
        *("format", "status", "players", "rounds"),
    )
    list_filter = ("system", "status", "created_at")
    list_select_related = ("organiser__user",)
    search_fields = ("name",)
    search_help_text = gettext_lazy(
        "An event’s name, code or link, or its organiser’s name or email."
    )
    fields = (
        "name",
        *list_display[1:],
        "clock",
        "is_match",
        "opening",
        "computer",
        "allows_bots",
        "circle",
        "ending",
    )
    readonly_fields = fields[1:]
    inlines = [EntrantInline]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Event | None = None) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: Event, form: Any, change: bool) -> None:
        with changing(obj.code) as event:
            event.name = obj.name

    def get_queryset(self, request: HttpRequest) -> QuerySet[Event]:
        return super().get_queryset(request).annotate(players=Count("entrants"))

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Event], search_term: str
    ) -> tuple[QuerySet[Event], bool]:
        organiser = containing(search_term, "organiser__user__name", "organiser__user__email")
        return queryset.filter(lookup.matching(search_term) | organiser), False

    @admin.display(
        description=pgettext_lazy("of a club, an event or the site", "name"), ordering="name"
    )
    def title(self, event: Event) -> str:
        return event.title

    @admin.display(description=gettext_lazy("players"), ordering="players")
    def players(self, event: Any) -> int:
        return int(event.players)

    @admin.display(description=pgettext_lazy("one play of a game", "rounds"))
    def rounds(self, event: Event) -> str:
        address = reverse("admin:games_round_changelist")
        return format_html(
            '<a href="{}?event={}">{}</a>', address, event.code, gettext("Its rounds")
        )
