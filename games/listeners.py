from datetime import datetime
from typing import Any

from accounts.models import Player
from games.models import Kind, Round
from games.play import timing
from games.play.revisions import revise


def give_clocks_their_time_back(began: datetime, ended: datetime, **kwargs: Any) -> None:
    still_in_time = Round.objects.filter(deadline__gt=began - timing.lag())
    revise(still_in_time, lambda round: timing.after_outage(round, began, ended))


def show_the_new_name(player: Player, **kwargs: Any) -> None:
    in_play = Round.objects.filter(owner=player, kind=Kind.COMPUTER, ending="")
    revise(in_play, lambda round: {f"{round.sides_of(player.pk)[0]}_name": player.name})
