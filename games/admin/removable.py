from typing import Any

from django.http import HttpRequest


class Removable:
    """For rows that staff never write, but may remove, if only along with their account."""

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False
