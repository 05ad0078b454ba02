from django.contrib import admin
from django.http import HttpRequest

from games.admin.read_only import ReadOnly
from rooms.models import Block, Challenge


@admin.register(Challenge)
class ChallengeAdmin(admin.ModelAdmin[Challenge]):
    """Staff may take a challenge down, but not write one."""

    list_display = ("poster", "opponent", "format", "pace", "status", "posted_at", "lapses_at")
    list_filter = ("status", "is_live", "is_rated")
    list_select_related = ("poster__user", "opponent__user")
    search_fields = ("poster__user__name", "poster__user__email")
    fields = (*list_display, "room")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Challenge | None = None) -> bool:
        return False


@admin.register(Block)
class BlockAdmin(ReadOnly, admin.ModelAdmin[Block]):
    list_display = ("blocker", "blocked", "at")
    list_select_related = ("blocker__user", "blocked__user")
    search_fields = ("blocker__user__name", "blocked__user__name")
