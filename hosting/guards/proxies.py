"""Behind a proxy or tunnel, a set-up that is half made either works or names what it lacks."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.middleware.security import SecurityMiddleware

from hosting.guards.errors import Misconfigured, explain_to_anyone

_REDIRECTED = "to_https"


class ProxyAwareSecurity(SecurityMiddleware):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:  # type: ignore[override]
        hops = request.headers.get("X-Forwarded-For")
        if hops and len(hops.split(",")) < settings.ALLAUTH_TRUSTED_PROXY_COUNT:
            problem = (
                "This request passed fewer proxies than the site expects. Whoever hosts it should "
                "set PLUMBLINE_PROXY_COUNT to the number that add to X-Forwarded-For."
            )
            return explain_to_anyone(request, Misconfigured(problem))
        redirect = super().process_request(request)
        if redirect is None or "X-Forwarded-Proto" in request.headers:
            return redirect
        # The visitor may be on https already, through a proxy that does not say so. A mark in
        # the address shows when the redirect has come straight back.
        if _REDIRECTED not in request.GET:
            joiner = "&" if "?" in redirect.url else "?"
            return HttpResponseRedirect(f"{redirect.url}{joiner}{_REDIRECTED}")
        problem = (
            "The site's PLUMBLINE_URL is an https address, but it cannot tell that this request "
            "came by https. Whoever hosts it should have the proxy send X-Forwarded-Proto, and "
            "set PLUMBLINE_PROXY_COUNT."
        )
        return explain_to_anyone(request, Misconfigured(problem))
