"""What a finished round did to “My level”, for the round's page to say."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.players import find_player
from common.refusals import Forbidden
from common.wording import as_paragraph
from computer import my_level
from computer.models import LevelResult
from games.models import Round
from games.play import rounds

# What else the apps above have to say of such a round: each gives a sentence, or "".
REMARKS: list[Callable[[Round], str]] = []


@require_safe
@never_cache
def level_news(request: HttpRequest, round_id: str) -> HttpResponse:
    round, player = rounds.find(round_id), find_player(request)
    if player is None or round.owner_id != player.pk:
        raise Forbidden(_("Only the player whose round this is can see their level."))
    result = my_level.history(player).filter(round=round).first()
    text = _change(round, result) % {"level": result.level} if result else _why_not(round)
    text = as_paragraph(*(remark_on(round) for remark_on in REMARKS), text)
    is_up = bool(result and result.level > result.level_before)
    return JsonResponse({"text": text, "is_up": is_up})


def _change(round: Round, result: LevelResult) -> str:
    """In the past tense, so that it is still true when an old round is opened."""
    if result.level > result.level_before:
        if round.is_my_level:
            return _("That moved you up to level %(level)d.")
        return _("That moved “My level” up to %(level)d in this game.")
    if result.level < result.level_before:
        if round.is_my_level:
            return _("That moved you down to level %(level)d, for a closer game.")
        return _("That moved “My level” down to %(level)d in this game.")
    return _("That kept you at level %(level)d.") if round.is_my_level else ""


def _why_not(round: Round) -> str:
    if not (round.is_my_level and round.leg != 1 and (round.result or round.match_result)):
        return ""
    if round.given_moves:
        return _("With given moves, that did not count towards your level.")
    if my_level.had_help(round):
        return _("With a hint or an undo, that did not count towards your level.")
    return ""
