import logging

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext_lazy

from common.refusals import OUTAGES, Refusal, Unavailable
from engine.rules.errors import RulesError
from games.formats.refusals import explained
from hosting.guards.errors import explain, explain_to_anyone

logger = logging.getLogger(__name__)

POLICY = (
    "default-src 'self'; object-src 'none'; script-src 'self'; style-src 'self'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_HAS_NUL = gettext_lazy(
    "The request holds a NUL character, which no name or address here can have."
)


class ContentSecurityPolicy(MiddlewareMixin):
    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        response.headers.setdefault("Content-Security-Policy", POLICY)
        return response


class ExplainRefusals(MiddlewareMixin):
    """Turns a refusal by a service or the rules, or an outage, into a page or a JSON answer."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        # PostgreSQL cannot even look for text with a NUL in it.
        texts = [request.path, *request.COOKIES.values()]
        texts += [value for _, values in request.GET.lists() for value in values]
        if request.path.startswith("/admin/"):  # elsewhere a form checks each field
            texts += [value for _, values in request.POST.lists() for value in values]
        return explain_to_anyone(request, Refusal(_HAS_NUL)) if "\0" in "".join(texts) else None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, OUTAGES):
            logger.warning("A request met an outage: %s", error)
            error = Unavailable()
        elif isinstance(error, RulesError):
            error = Refusal(explained(error))
        return explain(request, error) if isinstance(error, Refusal) else None
