"""Giving someone their place back on another device, by a code that works once."""

from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import circles
from accounts.models import Player
from common.refusals import Forbidden, NotFound, Stale
from events.models import Entrant, Event
from events.running import entries
from events.running.changes import changing, organising, require_unfinished
from rooms import codes
from rooms.seats.reseating import hand_over

MINUTES = 15


def issue(*, code: str, by: Player | None, entrant_id: int) -> None:
    with organising(code, by) as event:
        require_unfinished(event)
        if event.circle:
            raise Forbidden(_("In a club’s event, a player gets their place back by signing in."))
        entrant = entries.find(event, entrant_id)
        if not holder_of(entrant.ticket):
            entrant.ticket = codes.unused_code()
        entrant.ticket_expires_at = timezone.now() + timedelta(minutes=MINUTES)
        entrant.save(update_fields=["ticket", "ticket_expires_at"])


def holders(ticket: str) -> QuerySet[Entrant]:
    return Entrant.objects.filter(ticket=ticket, ticket_expires_at__gt=timezone.now())


def holder_of(ticket: str) -> Entrant | None:
    return holders(ticket).first()


def require_holder(ticket: str) -> Entrant:
    if (entrant := holder_of(ticket)) is None:
        raise NotFound(_("This code has been used or has run out. Ask the organiser for another."))
    return entrant


def redeem(*, ticket: str, player: Player) -> None:
    with changing(require_holder(ticket).event_id) as event:
        entrant = require_holder(ticket)  # still, now that the event is locked
        circles.require_may_enter(player, event.circle)
        if player.is_bot != entrant.is_bot:
            raise Forbidden(_("A place cannot pass between a bot and a person."))
        if (other := entries.place_of(event, player)) and other != entrant:
            if event.pairings.of(other).of(entrant).exists():
                raise Stale(_("You have been playing against this place, so it cannot be yours."))
            give_up(event, other)
        for pairing in event.pairings.in_play().of(entrant):
            if pairing.room_id and entrant.player_id:
                hand_over(code=pairing.room_id, leaver_id=entrant.player_id, newcomer=player)
        entrant.player, entrant.ticket, entrant.ticket_expires_at = player, "", None
        entrant.save(update_fields=["player", "ticket", "ticket_expires_at"])
        if entrant.state == Entrant.State.SITTING_OUT:
            entries.put_in_state(event, entrant, Entrant.State.PLAYING)


def give_up(event: Event, entrant: Entrant) -> None:
    """Part a place from its player, who has another or is gone. Its results stay."""
    if not event.pairings.of(entrant).exists():
        entrant.delete()
        return
    if entrant.is_ranked and not event.is_over:
        entries.put_in_state(event, entrant, Entrant.State.WITHDRAWN)
    entrant.player = None
    entrant.save(update_fields=["player"])
