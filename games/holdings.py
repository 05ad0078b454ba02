from typing import Any

from accounts.models import Player
from engine.rules.position import Side
from games.formats import preferences
from games.models import Kind, Preferences, Round, SavedGame
from games.models.play import DELETED_PLAYER
from games.play import records


class GameHoldings:
    def move(self, guest: Player, account: Player) -> None:
        Round.objects.filter(owner=guest).update(owner=account)
        for side in map(str, Side):
            seats = Round.objects.filter(**{side: guest})
            seats.filter(kind=Kind.COMPUTER).update(**{f"{side}_name": account.name})
            seats.update(**{side: account})
        for chosen in Preferences.objects.filter(player=guest):
            preferences.overlay(account, chosen.format, chosen.chosen)
        already = SavedGame.objects.filter(player=account).values("format")
        SavedGame.objects.filter(player=guest).exclude(format__in=already).update(player=account)

    def export(self, player: Player) -> dict[str, Any]:
        return {
            "preferences": list(
                Preferences.objects.filter(player=player).values("format", "chosen")
            ),
            "saved_games": list(SavedGame.objects.filter(player=player).values("format", "name")),
            "rounds": [records.as_json(round) for round in Round.objects.played_by(player)],
        }

    def erase(self, player: Player) -> None:
        Round.objects.filter(owner=player).delete()
        if not player.is_guest:
            for side in map(str, Side):
                Round.objects.filter(**{side: player}).update(**{f"{side}_name": DELETED_PLAYER})
