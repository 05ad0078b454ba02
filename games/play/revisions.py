"""Changes to a round that leave its play as it is: its time, its names and its seats."""

from collections.abc import Callable
from copy import copy

from django.db import transaction
from django.db.models import QuerySet

from common.sockets.broadcast import broadcast
from games.models import Round
from games.play import snapshots
from games.values.clocks import ClockState


@transaction.atomic
def revise(rounds: QuerySet[Round], change: Callable[[Round], None]) -> None:
    """`change` sets attributes of each round, and whatever it sets is stored and announced."""
    for round in (rounds if rounds.ordered else rounds.order_by("pk")).select_for_update():
        before = copy(round)
        change(round)
        if changed := differences(before, round):
            round.revision += 1
            round.save(update_fields=[*changed, "revision"])
            broadcast(round.group, "round.changed", snapshots.of_round(round))


def retime(rounds: QuerySet[Round], clocks_for: Callable[[Round], ClockState]) -> None:
    def change(round: Round) -> None:
        round.clocks = clocks_for(round)

    revise(rounds, change)


def differences(before: Round, after: Round) -> dict[str, object]:
    """The columns to write. A list that changes must be replaced, not changed in place."""
    columns = (field.attname for field in Round._meta.concrete_fields)
    old, new = vars(before), vars(after)
    return {name: new[name] for name in columns if new[name] != old[name]}
