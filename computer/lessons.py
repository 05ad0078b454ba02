"""The answer of `engine review`: a round's turning point, in the words that its page shows."""

from typing import Any

from django.utils import translation

from computer import wording
from engine.coaching.rounds import for_the_loser
from engine.models import AnyModel
from engine.rules.position import Position


def lesson(game: Position, model: AnyModel | None = None) -> dict[str, Any]:
    """In English, whatever the site's language is."""
    commentary = for_the_loser(game, model)
    if (ply := commentary.turning_point) is None:
        return {"turning_point": None, "reason": None}
    with translation.override(None):
        words = wording.sentences(commentary.on_move(ply), game.format)
    return {"turning_point": ply + 1, "reason": " ".join(words)}
