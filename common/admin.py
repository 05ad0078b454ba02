"""Mixins for what staff may do with a model in the admin, and the outbox's page there."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.utils.translation import gettext, gettext_lazy

from common.models import Mail


class ReadOnly:
    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class Removable:
    """For rows that staff never write, but may remove, if only along with their account."""

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


@admin.register(Mail)
class MailAdmin(Removable, admin.ModelAdmin[Mail]):
    """It leaves out the body and the headers, whose links are for the recipient alone."""

    list_display = ("recipient", "subject", "state", "error", "failures", "posted_at", "due_at")
    fields = list_display
    search_fields = ("recipient", "subject")

    @admin.display(description=gettext_lazy("state"), ordering="due_at")
    def state(self, mail: Mail) -> str:
        if mail.due_at is None:
            return gettext("Failed")
        return gettext("Will be tried again") if mail.failures else gettext("Being sent")
