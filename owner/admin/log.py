from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.utils.translation import gettext_lazy as _

from common.admin import ReadOnly


@admin.register(LogEntry)
class LogAdmin(ReadOnly, admin.ModelAdmin[LogEntry]):
    list_display = fields = ("action_time", "user", "subject", "act")
    list_display_links = None
    list_select_related = ("user", "content_type")
    search_fields = ("object_repr", "change_message", "user__email")

    @admin.display(description=_("about"))
    def subject(self, entry: LogEntry) -> str:
        return entry.object_repr

    @admin.display(description=_("act"))
    def act(self, entry: LogEntry) -> str:
        return entry.get_change_message() or entry.get_action_flag_display()
