from datetime import datetime

from django import template
from django.db.models import QuerySet
from django.utils import formats, timezone
from django.utils.translation import gettext

from accounts.models import Player
from clubs import access
from clubs.models import Club
from clubs.roster import leaving

register = template.Library()


@register.filter
def clubs(player: Player | None) -> QuerySet[Club]:
    return access.clubs_of(player)


@register.filter
def recent_day(moment: datetime) -> str:
    """As a label that stands alone."""
    day = timezone.localdate(moment)
    labels = {0: gettext("Today"), 1: gettext("Yesterday")}
    return labels.get((timezone.localdate() - day).days) or formats.date_format(day)


@register.filter
def clubs_coached_alone(player: Player) -> list[Club]:
    return [
        coach.club for coach in player.coaching.select_related("club") if leaving.is_last(coach)
    ]
