"""What a finished round did to “My level”, for the round's page to say."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.players import find_player
from common.refusals import Forbidden
from computer import my_level
from computer.models import LevelResult
from games.models import Round
from games.play import rounds


@require_safe
@never_cache
def level_news(request: HttpRequest, round_id: str) -> HttpResponse:
    round, player = rounds.find(round_id), find_player(request)
    if player is None or round.owner_id != player.pk:
        raise Forbidden("Only the player whose round this is can see their level.")
    result = my_level.history(player).filter(round=round).first()
    is_up = bool(result and result.level > result.level_before)
    return JsonResponse({"text": _news(round, result), "is_up": is_up})


def _news(round: Round, result: LevelResult | None) -> str:
    """In the past tense, so that it is still true when an old round is opened."""
    if result and result.level > result.level_before:
        if round.is_my_level:
            return f"That moved you up to level {result.level}."
        return f"That moved “My level” up to {result.level} in this game."
    if not round.is_my_level:
        return ""
    if result and result.level < result.level_before:
        return f"That moved you down to level {result.level}, for a closer game."
    if result:
        return f"That kept you at level {result.level}."
    if round.result and round.leg != 1 and my_level.had_hints(round):
        return "With hints, that did not count towards your level."
    return ""
