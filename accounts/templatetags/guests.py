from typing import Any
from urllib.parse import quote

from django import template
from django.http import HttpRequest
from django.urls import reverse

from accounts.players import guest_has_moved

register = template.Library()


@register.inclusion_tag("account/moved.html", takes_context=True)
def moved_notice(context: template.RequestContext) -> dict[str, Any]:
    """Says where the games went, if this browser's guest became an account on another device."""
    request = context.request
    link = f"{reverse('account_login')}?next={quote(request.get_full_path())}"
    return {"has_moved": guest_has_moved(request), "link": link}


@register.filter
def has_moved_guest(request: HttpRequest) -> bool:
    return guest_has_moved(request)
