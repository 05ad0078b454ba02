"""Behind a proxy or tunnel, a set-up that is half made either works or names what it lacks."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext_lazy

from hosting.guards.errors import Misconfigured, explain_to_anyone

_REDIRECTED = "to_https"
_PROBES = ("/healthz", "/readyz", "/metrics")
_TOO_FEW_PROXIES = gettext_lazy(
    "This request passed fewer proxies than the site expects. Whoever hosts it should set "
    "PLUMBLINE_PROXY_COUNT to the number that add to X-Forwarded-For."
)
_UNKNOWN_SCHEME = gettext_lazy(
    "The site's PLUMBLINE_URL is an https address, but it cannot tell that this request came by "
    "https. Whoever hosts it should have the proxy send X-Forwarded-Proto, and set "
    "PLUMBLINE_PROXY_COUNT."
)


class CheckProxy(MiddlewareMixin):
    """It goes before Django's SecurityMiddleware, whose redirect to https could be endless."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        if request.path in _PROBES:  # a monitor uses whatever name or address reaches the process
            request.META["HTTP_HOST"] = "localhost"
            return None
        hops = request.headers.get("X-Forwarded-For")
        if hops and len(hops.split(",")) < settings.ALLAUTH_TRUSTED_PROXY_COUNT:
            return explain_to_anyone(request, Misconfigured(_TOO_FEW_PROXIES))
        if not settings.SECURE_SSL_REDIRECT or "X-Forwarded-Proto" in request.headers:
            return None
        # The visitor may be on https already, through a proxy that does not say so. A mark in
        # the address shows when the redirect has come straight back.
        if _REDIRECTED in request.GET:
            return explain_to_anyone(request, Misconfigured(_UNKNOWN_SCHEME))
        path = request.get_full_path()
        mark = f"{'&' if '?' in path else '?'}{_REDIRECTED}"
        return HttpResponseRedirect(f"https://{request.get_host()}{path}{mark}")
