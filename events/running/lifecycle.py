"""An event's life: made, started, paused and ended. Doing any step twice changes nothing."""

from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from accounts.models import Player
from common.refusals import Forbidden, Refusal, TooMany
from events.models import Entrant, Event, System
from events.running import pairing, results
from events.running.changes import announce, changing, organising, require_unfinished
from games.play.terms import Terms
from rooms.seats import codes


def may_organise(player: Player | None) -> bool:
    return bool(player and player.user and player.user.is_confirmed)


@transaction.atomic
def create(
    *,
    organiser: Player,
    name: str,
    terms: Terms,
    system: System,
    minutes: int,
    heats: int,
    computer: str = "",
    allows_bots: bool = False,
    previous: Event | None = None,
) -> Event:
    if not may_organise(organiser):
        raise Forbidden("Only an account with a confirmed email can create an event.")
    if terms.clock and terms.clock.days:
        raise Refusal("An event is played at one sitting, so its clock cannot be days a move.")
    Player.objects.select_for_update().get(pk=organiser.pk)  # so that two requests count in turn
    limit = settings.LIMITS["open_events"]
    if Event.objects.filter(organiser=organiser, ending="").count() >= limit:
        raise TooMany(f"You already have {limit:.0f} unfinished events. End one to create another.")
    if previous:
        announce(previous.code)
    return Event.objects.create(
        code=codes.unused_code(),
        name=name,
        organiser=organiser,
        previous=previous,
        format=str(terms.format),
        clock=str(terms.clock or ""),
        is_match=terms.is_match,
        system=system,
        minutes=minutes,
        heats=heats,
        computer=computer,
        allows_bots=allows_bots,
    )


def start(*, code: str, by: Player | None) -> None:
    with organising(code, by) as event:
        require_unfinished(event)
        if event.has_started:
            return
        if event.entrants.filter(state=Entrant.State.PLAYING).count() < pairing.fewest(event):
            raise Refusal("Too few players had joined. Share the code, then press Start event.")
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


def end(*, code: str, by: Player | None) -> None:
    with organising(code, by) as event:
        if not event.is_over:
            for unfinished in event.pairings.in_play():
                results.call_off(unfinished)
            pairing.finish(event, Event.Ending.ORGANISER)
