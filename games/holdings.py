from typing import Any

from django.dispatch import receiver

from accounts.holdings import REGISTERED
from accounts.models import Player
from accounts.signals import renamed
from engine.rules.position import Side
from games.formats import preferences
from games.models import Defeat, Kind, Preferences, Round, SavedGame
from games.models.play import DELETED_PLAYER
from games.play import records
from games.play.revisions import revise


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
        Defeat.objects.filter(player=guest).update(player=account)

    def export(self, player: Player) -> dict[str, Any]:
        return {
            "preferences": list(
                Preferences.objects.filter(player=player).values("format", "chosen")
            ),
            "saved_games": list(SavedGame.objects.filter(player=player).values("format", "name")),
            "computer_memory": list(
                Defeat.objects.filter(player=player).values("format", "landed")
            ),
            "rounds": [records.as_json(round) for round in Round.objects.played_by(player)],
        }

    def erase(self, player: Player) -> None:
        Round.objects.filter(owner=player).delete()
        if not player.is_guest:
            for side in map(str, Side):
                Round.objects.filter(**{side: player}).update(**{f"{side}_name": DELETED_PLAYER})


@receiver(renamed)
def show_the_new_name(player: Player, **kwargs: Any) -> None:
    in_play = Round.objects.filter(owner=player, kind=Kind.COMPUTER, ending="")
    revise(in_play, lambda round: {f"{round.sides_of(player.pk)[0]}_name": player.name})


REGISTERED.append(GameHoldings())
