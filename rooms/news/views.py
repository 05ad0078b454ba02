from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.players import find_player
from rooms.news import notices


@require_safe
@never_cache
def news(request: HttpRequest) -> JsonResponse:
    return JsonResponse(notices.for_player(find_player(request), at=request.GET.get("at", "")))
