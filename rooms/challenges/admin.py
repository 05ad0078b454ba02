from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from common.admin import Removable
from rooms.models import Block, Challenge


@admin.register(Challenge)
class ChallengeAdmin(Removable, admin.ModelAdmin[Challenge]):
    list_display = ("poster", "opponent", "format", "pace", "status", "posted_at", "lapses_at")
    list_filter = ("status", "is_live", "is_rated")
    list_select_related = ("poster__user", "opponent__user")
    search_fields = ("poster__user__name", "poster__user__email")
    fields = (*list_display, "room")

    # Translators: a challenge's clock and other terms.
    @admin.display(description=_("pace"))
    def pace(self, challenge: Challenge) -> str:
        return challenge.pace


@admin.register(Block)
class BlockAdmin(Removable, admin.ModelAdmin[Block]):
    list_display = ("blocker", "blocked", "at")
    list_select_related = ("blocker__user", "blocked__user")
    search_fields = ("blocker__user__name", "blocked__user__name")
