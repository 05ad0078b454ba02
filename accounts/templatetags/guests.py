from typing import Any

from django import template
from django.http import HttpRequest

from accounts.players import guest_has_moved

register = template.Library()


@register.inclusion_tag("account/moved.html", takes_context=True)
def moved_notice(context: template.RequestContext) -> dict[str, Any]:
    """Says where the games went, if this browser's guest became an account on another device."""
    request = context.request
    return {"has_moved": guest_has_moved(request), "here": request.get_full_path()}


@register.filter
def has_moved_guest(request: HttpRequest) -> bool:
    return guest_has_moved(request)
