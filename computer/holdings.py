from typing import Any

from accounts.holdings import Holdings
from accounts.models import Player
from computer import my_level
from computer.models import Defeat


class ComputerHoldings(Holdings):
    def move(self, guest: Player, account: Player) -> None:
        Defeat.objects.filter(player=guest).update(player=account)
        my_level.merge(guest, account)

    def export(self, player: Player) -> dict[str, Any]:
        defeats = Defeat.objects.filter(player=player).values("format", "landed")
        fields = ("format", "at", "round", "opponent_level", "points", "level")
        levels = my_level.history(player).values(*fields)
        return {"computer_memory": list(defeats), "levels": list(levels)}
