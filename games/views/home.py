from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from accounts.players import ensure_player
from common.http import require_valid
from engine.rules.formats import FOUR_IN_A_ROW
from games.formats import preferences
from games.formats.catalog import CLOSE_GAMES, named_format
from games.play import snapshots
from games.views.panels import HOME_PANELS


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    classic = named_format(FOUR_IN_A_ROW)
    context = {
        "panels": [panel(request) for panel in HOME_PANELS],
        "classic": classic,
        "format": snapshots.of_format(classic.format),
        "featured": CLOSE_GAMES,
    }
    return render(request, "games/home.html", context)


@require_POST
def save_display(request: HttpRequest) -> HttpResponse:
    require_valid(form := preferences.DisplayForm(request.POST))
    return JsonResponse(preferences.save(form, ensure_player(request), preferences.SITE_WIDE))
