from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from common.admin import ReadOnly
from common.searching import containing
from common.stand_ins import shown_name
from games.admin.records import ROOM_FINDERS
from rooms import codes
from rooms.challenges import admin as _challenges  # noqa: F401 - registers their pages
from rooms.models import Room


@admin.register(Room)
class RoomAdmin(ReadOnly, admin.ModelAdmin[Room]):
    list_display = ("code", "format", "first_seat", "second_seat", "clock", "status", "opened_at")
    list_filter = ("status",)
    search_fields = ("code", "host_name", "guest_name")
    search_help_text = _("A code or a link, a name, an email address, or an event's name or code.")
    fields = (*list_display, "starter", "is_match", "is_rated", "opening", "round")

    @admin.display(description=_("first seat"), ordering="host_name")
    def first_seat(self, room: Room) -> str:
        return shown_name(room.host_name)

    @admin.display(description=_("second seat"), ordering="guest_name")
    def second_seat(self, room: Room) -> str:
        return shown_name(room.guest_name)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Room], search_term: str
    ) -> tuple[QuerySet[Room], bool]:
        if not (term := search_term.strip()):
            return queryset, False
        accounts = Player.objects.filter(user__email__iexact=term)
        found = Q(pk=codes.tidy(term)) | containing(term, "host_name", "guest_name")
        found |= Q(host__in=accounts) | Q(guest__in=accounts)
        for find in ROOM_FINDERS:
            found |= Q(pk__in=find(term))
        return queryset.filter(found), False
