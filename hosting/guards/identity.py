import logging
from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

from common import identity, script_catalogues
from common.refusals import OUTAGES, Unavailable
from hosting.guards.errors import explain_to_anyone
from hosting.guards.language import activate_for

logger = logging.getLogger(__name__)

_PROBES = ("/healthz", "/readyz", "/metrics")  # these have their own answers to an outage


class HoldIdentity:
    """Reads the site's identity once for each request, so that every web process shows a change."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        needs_none = request.path in _PROBES or request.path.startswith(script_catalogues.FOLDER)
        try:
            site = identity.last_known() if needs_none else identity.current()
        except OUTAGES as error:
            logger.warning("A request met an outage: %s", error)
            return explain_to_anyone(request, Unavailable())
        with identity.held(site):
            activate_for(request)  # the default language may have changed
            return self.get_response(request)
