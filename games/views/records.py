"""What the pages that look back on a round have in common."""

from typing import Any

from django.http import HttpRequest
from django.urls import reverse
from django.utils.http import urlencode

from accounts.models import Player
from common.links import shareable
from games import audience
from games.formats import catalog
from games.models import Round


def context_of(request: HttpRequest, round: Round, player: Player | None) -> dict[str, Any]:
    is_importer = player and round.is_imported_by(player)
    return {
        "round": round,
        "game": catalog.named_format(round.position.format, player),
        "was_seated": bool(player and round.sides_of(player.pk)),
        "facts": urlencode(_facts(round)),
        "link_to_share": is_importer and shareable(request, reverse("review", args=[round.pk])),
    }


def _facts(round: Round) -> dict[str, str]:
    """What goes with its moves to the analysis board, so that it is known again from there."""
    facts = {
        **audience.names_to_copy(round),
        "given": round.given_moves,
        "guessed": round.guessed_moves,
    }
    return {name: str(fact) for name, fact in facts.items() if fact}
