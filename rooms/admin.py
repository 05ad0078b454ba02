from django.contrib import admin

from common.admin import ReadOnly
from rooms.challenges import admin as _challenges  # noqa: F401 - registers their pages
from rooms.models import Room


@admin.register(Room)
class RoomAdmin(ReadOnly, admin.ModelAdmin[Room]):
    list_display = ("code", "format", "host_name", "guest_name", "clock", "status", "opened_at")
    list_filter = ("status",)
    search_fields = ("code", "host_name", "guest_name")
    fields = (*list_display, "starter", "is_match", "is_rated", "round")
