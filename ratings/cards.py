"""What a round's page says about its two players."""

from typing import Any

from django.urls import reverse

from accounts.models import Player
from engine.rules.formats import Format
from games.models import Round
from ratings import profiles, rankings
from ratings.models import RatingChange

Card = dict[str, Any]


def of_round(round: Round, viewer: Player | None) -> dict[str, Card]:
    return {"white": _card(round, round.white, viewer), "black": _card(round, round.black, viewer)}


def _card(round: Round, player: Player | None, viewer: Player | None) -> Card:
    card: Card = {"profile": None, "rating": None, "change": None}
    if player is None:
        return card
    if profiles.may_see(viewer, player):
        card["profile"] = reverse("player_profile", args=[player.pk])
    if round.is_rated and (player == viewer or not profiles.hidden_among([player.pk])):
        card["rating"] = str(rankings.skills([player.pk], Format.parse(round.format))[player.pk])
        change = RatingChange.objects.filter(round=round, rating__player=player).first()
        card["change"] = change and str(change)
    return card
