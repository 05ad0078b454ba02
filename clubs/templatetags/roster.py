from django import template
from django.db.models import QuerySet

from accounts.models import Player
from clubs import access
from clubs.models import Club
from clubs.roster import leaving

register = template.Library()


@register.filter
def clubs(player: Player | None) -> QuerySet[Club]:
    return access.clubs_of(player)


@register.filter
def clubs_coached_alone(player: Player) -> list[Club]:
    return [
        coach.club for coach in player.coaching.select_related("club") if leaving.is_last(coach)
    ]
