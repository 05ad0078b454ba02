"""An event's life: made, started, paused and ended. Doing any step twice changes nothing."""

from datetime import datetime, timedelta
from typing import NotRequired, TypedDict, Unpack

from django.conf import settings
from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.circles import OPEN
from accounts.models import Player
from common.refusals import Forbidden, Refusal, Stale, TooMany
from events.models import Entrant, Event, Pairing, System, organises_for
from events.running import pairing, results
from events.running.changes import announce, changing, organising, require_unfinished
from games.values.terms import Terms
from rooms import codes


class Plan(TypedDict):
    """What an organiser chooses."""

    name: str
    terms: Terms
    system: System
    minutes: int
    heats: int
    computer: NotRequired[str]
    allows_bots: NotRequired[bool]


def may_organise(player: Player | None) -> bool:
    return bool(player and player.user and player.user.is_confirmed)


def require_may_organise_in(circle: str, player: Player) -> None:
    if circle and not organises_for(player, circle):
        raise Forbidden(_("Only a club’s coaches can create its events."))


@transaction.atomic
def create(
    *, organiser: Player, circle: str = OPEN, previous: Event | None = None, **plan: Unpack[Plan]
) -> Event:
    """An event has one sequel, so running it again a second time leads to the same one."""
    if not may_organise(organiser):
        raise Forbidden(_("Only an account with a confirmed email can create an event."))
    require_may_organise_in(circle, organiser)
    Player.objects.select_for_update().get(pk=organiser.pk)  # so that two requests count in turn
    if previous:
        Event.objects.select_for_update(no_key=True).get(pk=previous.pk)  # as do two organisers
        announce(previous.code)
        if (sequel := previous.latest_sequel()) and not sequel.is_over:
            return sequel if sequel.has_started else edit(code=sequel.code, by=organiser, **plan)
        previous = sequel or previous
    limit = int(settings.LIMITS["open_events"])
    unfinished = Event.objects.filter(circle=circle, ending="")
    if (unfinished if circle else unfinished.filter(organiser=organiser)).count() >= limit:
        words = ngettext(
            "You already have %(count)d unfinished event. End it to create another.",
            "You already have %(count)d unfinished events. End one to create another.",
            limit,
        )
        raise TooMany(words % {"count": limit})
    event = Event(code=codes.unused_code(), organiser=organiser, circle=circle, previous=previous)
    _apply(plan, event)
    event.save(force_insert=True)
    return event


def edit(*, code: str, by: Player | None, **plan: Unpack[Plan]) -> Event:
    with organising(code, by) as event:
        require_unstarted(event)
        _apply(plan, event)
        bots = event.entrants.filter(is_bot=True).exclude(state=Entrant.State.REMOVED)
        if not event.allows_bots and bots.exists():
            raise Refusal(_("Bots have entered already. Remove them first, or let bots enter."))
        return event


def require_unstarted(event: Event) -> None:
    if event.has_started:
        raise Stale(_("An event can be changed only before it starts."))


def _apply(plan: Plan, event: Event) -> None:
    if (clock := plan["terms"].clock) and clock.days:
        raise Refusal(_("An event is played at one sitting, so its clock cannot be days a move."))
    for name, value in plan.items():
        setattr(event, name, value)


def start(*, code: str, by: Player | None) -> None:
    with organising(code, by) as event:
        require_unfinished(event)
        if event.has_started:
            return
        if event.entrants.filter(state=Entrant.State.PLAYING).count() < pairing.fewest(event):
            if event.circle:
                raise Refusal(_("Too few players had joined. Wait for more, then start it."))
            raise Refusal(_("Too few players had joined. Share the code, then press Start event."))
        event.status = Event.Status.RUNNING
        event.started_at = event.watched_until = timezone.now()
        if event.system == System.ARENA:
            event.pairs_until = event.started_at + timedelta(minutes=event.minutes)
        pairing.move_on(event)


def pause(*, code: str, by: Player | None) -> None:
    """Boards in play go on. Nobody new is paired, and an arena's time stands still."""
    with organising(code, by) as event:
        require_unfinished(event)
        if event.status == Event.Status.RUNNING:
            event.status, event.paused_at = Event.Status.PAUSED, timezone.now()
            event.stalled_seconds = None


def resume(*, code: str, by: Player | None) -> None:
    with organising(code, by) as event:
        require_unfinished(event)
        if event.paused_at:
            if event.pairs_until:
                event.pairs_until += timezone.now() - event.paused_at
            event.status, event.paused_at = Event.Status.RUNNING, None
            pairing.move_on(event)


def make_up_for_outage(*, began: datetime, ended: datetime) -> None:
    """An arena's time stands still while the site does. A paused one's stood still already."""
    arenas = Event.objects.filter(status=Event.Status.RUNNING, pairs_until__gt=began)
    for code in arenas.order_by("pk").values_list("pk", flat=True):
        with changing(code) as event:
            if event.pairs_until and event.started_at:
                event.pairs_until += ended - max(began, event.started_at)


def follow_clock_back(*, by: timedelta) -> None:
    """The system's clock was set back, so what is under way keeps its real time."""
    under_way = Event.objects.filter(status__in=(Event.Status.RUNNING, Event.Status.PAUSED))
    times = ("started_at", "paused_at", "pairs_until", "watched_until")
    for code in under_way.order_by("pk").values_list("pk", flat=True):
        under_way.filter(pk=code).update(**{name: F(name) - by for name in times})
        Pairing.objects.filter(event=code).update(decided_at=F("decided_at") - by)
        announce(code)


def end(*, code: str, by: Player | None) -> None:
    with organising(code, by) as event:
        call_off(event)


def call_off(event: Event) -> None:
    """For an event that is locked."""
    if not event.is_over:
        for unfinished in event.pairings.in_play():
            results.stop_board(unfinished)
        pairing.finish(event, Event.Ending.ORGANISER)
