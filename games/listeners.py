from datetime import datetime
from typing import Any

from accounts.models import Player
from games.models import Kind, Round
from games.play import timing
from games.play.revisions import retime, revise


def give_clocks_their_time_back(began: datetime, ended: datetime, **kwargs: Any) -> None:
    still_in_time = Round.objects.filter(deadline__gt=began - timing.lag())
    retime(
        still_in_time.order_by("deadline"), lambda round: timing.after_outage(round, began, ended)
    )


def show_the_new_name(player: Player, **kwargs: Any) -> None:
    in_play = Round.objects.filter(owner=player, kind=Kind.COMPUTER, ending="")
    revise(in_play, lambda round: round.seat(round.sides_of(player.pk)[0], player.pk, player.name))
