"""Changes to a round that leave its play as it is: its time, its names and its seats."""

from collections.abc import Callable
from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from common.sockets.broadcast import broadcast
from games.models import Round
from games.play import snapshots


@transaction.atomic
def revise(rounds: QuerySet[Round], fields_for: Callable[[Round], dict[str, Any]]) -> None:
    for round in rounds.select_for_update().order_by("pk"):
        fields = fields_for(round) | {"revision": round.revision + 1}
        Round.objects.filter(pk=round.pk).update(**fields)
        vars(round).update(fields)
        broadcast(round.group, "round.changed", snapshots.of_round(round))
