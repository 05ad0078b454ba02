"""Who may open a round."""

from django.http import HttpRequest
from django.utils.translation import gettext

from accounts import circles
from accounts.models import Player
from accounts.players import find_player
from common.refusals import Forbidden
from games.models import Round
from games.play import rounds


def round_for(request: HttpRequest, round_id: str) -> Round:
    """How a view finds the round that its address names."""
    round = rounds.find(round_id)
    if members := _members_in(round):
        _require_insider(round, members, find_player(request))
    return round


def require_may_watch(round: Round, viewer_id: int | None) -> None:
    if not round.sides_of(viewer_id) and (members := _members_in(round)):
        _require_insider(round, members, Player.objects.filter(pk=viewer_id or 0).first())


def names_to_copy(round: Round) -> dict[str, str]:
    """No names if a card's member played: a copy is open to all, and outlives their removal."""
    return {} if _members_in(round) else {"white": round.white_name, "black": round.black_name}


def _members_in(round: Round) -> list[Player]:
    people = [each for each in (round.white_id, round.black_id, round.owner_id) if each]
    return list(Player.objects.members().filter(pk__in=people))


def _require_insider(round: Round, members: list[Player], viewer: Player | None) -> None:
    """Anyone with a round's address may open it, unless a card's member played in it."""
    is_their_own = viewer and round.sides_of(viewer.pk)
    if not (is_their_own or all(circles.may_see(viewer, member) for member in members)):
        raise Forbidden(
            gettext("This game stays within its club. If you have a card, sign in with it.")
        )
