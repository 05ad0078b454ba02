from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from accounts.languages import reader_of
from accounts.suspensions import Suspended
from common.refusals import OUTAGES, Unavailable
from hosting.guards.errors import explain

# Making way for someone else, and looking after one's own account and data.
_STILL_ALLOWED = {
    *("account_login", "account_logout", "start_afresh", "come_back", "card", "hand_over"),
    *("account_change_password", "account_reset_password", "account_reset_password_from_key"),
    *("account_reauthenticate", "delete_account", "delete_bot", "revoke_token", "leave_club"),
    *("turn_mail", "save_display", "profile_visibility", "choose_language"),
}


class RefuseTheSuspended(MiddlewareMixin):
    """Every form is refused unless it is listed, so that a new one needs no check of its own."""

    def process_view(self, request: HttpRequest, *view: Any) -> HttpResponse | None:
        assert request.resolver_match
        if request.method != "POST" or request.resolver_match.url_name in _STILL_ALLOWED:
            return None
        try:
            player = reader_of(request)
        except OUTAGES:
            return explain(request, Unavailable())
        if player and player.suspended_for:
            return explain(request, Suspended(player.suspended_for))
        return None
