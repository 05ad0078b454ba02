from typing import Any

from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from accounts.context import shown_player
from games.formats import preferences


def display(request: HttpRequest) -> dict[str, Any]:
    """Lazy, so that pages without the preferences dialog, such as the admin's, pay nothing."""

    def form() -> preferences.DisplayForm:
        chosen = preferences.read(
            preferences.DisplayForm, shown_player(request), preferences.SITE_WIDE
        )
        return preferences.DisplayForm(initial=chosen, auto_id="display_%s")

    return {"display": SimpleLazyObject(form)}
