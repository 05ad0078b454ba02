"""Links that one person hands to another."""

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port


def shareable(request: HttpRequest, path: str) -> str:
    """A link that works on another device, even if this visitor came by way of localhost."""
    if settings.SITE_URL and split_domain_port(request.get_host())[0] in settings.LOOPBACK_HOSTS:
        return f"{settings.SITE_URL}{path}"
    return request.build_absolute_uri(path)
