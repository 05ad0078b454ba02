from datetime import datetime, timedelta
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


def follow_the_system_clock(by: timedelta, now: datetime, **kwargs: Any) -> None:
    def set_back(round: Round) -> None:
        round.started_at -= by
        round.changed_at -= by
        round.attended_until -= by
        round.deadline = round.deadline and round.deadline - by
        round.held_until = round.held_until and round.held_until - by
        round.computer_due_at = round.computer_due_at and round.computer_due_at - by

    already_by_the_new_clock = (now - timedelta(seconds=2), now)
    running = Round.objects.in_play().exclude(changed_at__range=already_by_the_new_clock)
    revise(running.order_by("changed_at"), set_back)


def show_the_new_name(player: Player, **kwargs: Any) -> None:
    in_play = Round.objects.in_play().filter(owner=player, kind=Kind.COMPUTER)
    revise(in_play, lambda round: round.seat(round.sides_of(player.pk)[0], player.pk, player.name))
