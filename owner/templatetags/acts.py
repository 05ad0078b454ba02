from collections.abc import Iterable

from django import template
from django.contrib.admin.models import LogEntry

from owner.admin.log import worded_act

register = template.Library()


@register.simple_tag
def word_acts(entries: Iterable[LogEntry]) -> str:
    """For Django's page of history, which shows any message but its own as it finds it."""
    for entry in entries:
        entry.change_message = worded_act(entry)
    return ""
