from typing import NamedTuple

from django import template
from django.urls import reverse
from django.utils.translation import gettext

from accounts.players import find_player
from games.models import Round
from games.play import matches
from rooms.models import Room

register = template.Library()


class Way(NamedTuple):
    label: str
    url: str
    is_a_new_round: bool = False


@register.simple_tag(takes_context=True)
def way_back(context: template.Context, round: Round) -> Way | None:
    """For a player who looks back on a match's first round while its second is still to play."""
    player = find_player(context["request"])
    if not (player and round.sides_of(player.pk) and round.awaits_second_leg):
        return None
    label = gettext("Play round 2")
    if second := matches.other_leg(round):
        return None if second.is_over else Way(label, second.get_absolute_url())
    if round.owner_id:
        return Way(label, reverse("play_again", args=[round.pk]), is_a_new_round=True)
    if not Room.objects.still_open().filter(round=round).exists():
        return None  # the match was called off
    return Way(label, reverse("room", args=[round.room_code]))
