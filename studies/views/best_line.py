from random import Random

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_POST

from accounts.players import find_player, visitor_key
from engine.rules.records import addresses
from studies import best_lines, fair_play


@require_POST
def best_line(request: HttpRequest) -> HttpResponse:
    position = addresses.position_in(request.GET.dict(), Random())
    fair_play.require_not_playing(find_player(request), position)
    is_long = "longer" in request.POST
    answer = best_lines.ask_for(position, asker=visitor_key(request), is_long=is_long)
    return JsonResponse(answer, status=200 if answer["is_done"] else 202)
