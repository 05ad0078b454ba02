"""A club's events, as the site's events see them: who runs them, and who is offered them."""

from django.db.models import QuerySet
from django.urls import reverse
from django.utils.translation import gettext, pgettext

from accounts.models import Player
from clubs.models import Club, Coach, Member
from events.models import Event
from events.running import entries
from rooms.news.notices import Notice


def of(club: Club) -> QuerySet[Event]:
    return Event.objects.filter(circle=club.code)


def unfinished(club: Club) -> QuerySet[Event]:
    return of(club).filter(ending="")


def may_organise(player: Player, circle: str) -> bool:
    return bool(player.user_id) and Coach.objects.filter(club=circle, player=player).exists()


def offers(player: Player, at: str) -> list[Notice]:
    """For the news bar, unless the page that they are on has the event's button already."""
    clubs = Member.objects.filter(player=player).values("club")
    return [
        {
            "key": f"event:{event.code}:{player.pk}",  # the next child on this tablet is asked too
            "headline": gettext("Your club has an event"),
            "detail": f"{event.title} · {event.shape}",
            "action": pgettext("enter an event", "Join"),
            "url": event.get_absolute_url(),
        }
        for event in entries.open_to_join(player, Event.objects.filter(circle__in=clubs))
        if at not in (event.get_absolute_url(), reverse("club", args=[event.circle]))
    ]
