"""What every answer to a card's member needs, so that no view can forget it."""

from contextlib import suppress

from django.contrib import messages
from django.http import HttpRequest, HttpResponseBase
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext

from accounts import browsers
from accounts.players import CARD_KEY
from clubs import access
from clubs.models import Member
from common.refusals import OUTAGES


class LookAfterMembers(MiddlewareMixin):
    """Notes their visit, keeps their pages from the tablet's next user, and ends a dead card."""

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if request.session.accessed and response.status_code < 500:
            with suppress(*OUTAGES):
                if card := request.session.get(CARD_KEY):
                    add_never_cache_headers(response)
                    _note_visit(request, card["player"], card["mark"])
        return response


def _note_visit(request: HttpRequest, player_id: int, mark: str) -> None:
    if member := Member.objects.filter(player=player_id, player__card_mark=mark).first():
        access.note_visit(member)
    else:
        browsers.drop_card(request)
        messages.info(request, gettext("The card that was signed in here is no longer in use."))
