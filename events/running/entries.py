"""Joining an event, sitting out, leaving, and what the organiser can do about each player."""

import unicodedata
from itertools import count

from django.conf import settings
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts import circles
from accounts.models import BOT_LABEL, Player
from common.names import MAX_NAME_LENGTH
from common.refusals import Forbidden, NotFound, Stale
from common.stand_ins import StandIn
from events.models import Entrant, Event, Pairing, System
from events.running import results
from events.running.changes import changing, organising, require_unfinished
from games.models import Round
from rooms.models import Room
from rooms.seats import reseating
from rooms.seats.seating import Full

State = Entrant.State


def join(*, code: str, player: Player, name: str) -> Entrant:
    """A bot, and anyone in a circle's event, enters under their own name."""
    with changing(code) as event:
        circles.require_may_enter(player, event.circle)
        if entrant := place_of(event, player):
            _require_not_removed(entrant)
            return entrant
        require_unfinished(event)
        if player.is_bot and not event.allows_bots:
            raise Forbidden(_("This event does not allow bots."))
        _require_space(event)
        if player.is_guest:
            player.guest_name = name
            player.save(update_fields=["guest_name"])
        is_admitted = event.admits_at_once or event.is_run_by(player)
        return event.entrants.create(
            player=player,
            name=_told_apart(event, player.name if player.is_bot or event.circle else name),
            is_renamed=not event.circle and name == _imposed_name(player),
            is_bot=player.is_bot,
            state=State.PLAYING if is_admitted else State.WAITING,
        )


def name_to_offer(player: Player) -> str:
    """Never one that an organiser replaced at their last event."""
    return _imposed_name(player) or (player.guest_name if player.is_guest else player.name)


def _imposed_name(player: Player) -> str | None:
    latest = Entrant.objects.filter(player=player, event__circle=circles.OPEN).last()
    return latest.name if latest and latest.is_renamed else None


def awaits_a_board(player: Player) -> bool:
    return _awaiting_a_board(player).exists()


def sit_out_of_arenas(player: Player) -> None:
    """They have gone, and their next opponent would wait for them and then score for nothing.

    A board in play sits them out if they do not finish it. Other systems keep their place in the
    next heat, as they may only be changing device.
    """
    places = _awaiting_a_board(player).filter(event__system=System.ARENA, state=State.PLAYING)
    for code in places.exclude(event__started_at=None).values_list("event", flat=True):
        with changing(code) as event:
            event.entrants.filter(player=player, state=State.PLAYING).update(
                state=State.SITTING_OUT
            )


def _awaiting_a_board(player: Player) -> QuerySet[Entrant]:
    hopeful = Entrant.objects.filter(player=player, state__in=(State.PLAYING, State.WAITING))
    boards = Pairing.objects.in_play().filter(Q(white=OuterRef("pk")) | Q(black=OuterRef("pk")))
    return hopeful.filter(~Exists(boards), event__ending="")


def open_to_join(player: Player, events: QuerySet[Event]) -> QuerySet[Event]:
    places = Entrant.objects.filter(player=player, event=OuterRef("pk"))
    return events.filter(~Exists(places), ending="")


def place_of(event: Event, player: Player | None) -> Entrant | None:
    return event.entrants.filter(player=player).first() if player else None


def find(event: Event, entrant_id: int) -> Entrant:
    if entrant := event.entrants.filter(pk=entrant_id).first():
        return entrant
    raise NotFound(_("This event has no such player. They may have left before it started."))


def choose_state(*, code: str, player: Player | None, state: State) -> Entrant:
    """A player sits out, returns or withdraws."""
    with changing(code) as event:
        if not (entrant := place_of(event, player)):
            raise Forbidden(_("You have not joined this event."))
        _require_not_removed(entrant)
        require_unfinished(event)
        if entrant.state == State.WAITING and state != State.WITHDRAWN:
            raise Forbidden(_("The organiser has not let you in yet."))
        put_in_state(event, entrant, state)
        return entrant


def impose_state(*, code: str, by: Player | None, entrant_id: int, state: State) -> Entrant:
    """The organiser admits someone, brings them back, sits them out or removes them."""
    with organising(code, by) as event:
        entrant = find(event, entrant_id)
        if state != State.REMOVED:
            if entrant.state == State.REMOVED:
                _require_space(event)
            if not entrant.player_id:
                raise Stale(_("Nobody holds this place now. Give it to someone first."))
            if not circles.may_enter(entrant.player, event.circle):
                raise Stale(_("This player can no longer take part in this event."))
        put_in_state(event, entrant, state)
        return entrant


def put_in_state(event: Event, entrant: Entrant, state: State) -> None:
    """Sitting out starts after the board in play. Leaving forfeits it."""
    never_took_part = not event.has_started or entrant.state == State.WAITING
    if state in (State.WITHDRAWN, State.REMOVED):
        results.forfeit_board(entrant)
    entrant.state = state
    if state == State.WITHDRAWN and never_took_part:
        entrant.delete()
    else:
        entrant.save(update_fields=["state"])


def rename(*, code: str, by: Player | None, entrant_id: int, name: str) -> Entrant:
    with organising(code, by) as event:
        entrant = find(event, entrant_id)
        if entrant.is_bot:
            name = BOT_LABEL + name.removeprefix(BOT_LABEL)
        replace_name(event, entrant, name, is_imposed=True)
        Player.objects.guests().filter(pk=entrant.player_id or 0).update(guest_name=entrant.name)
        return entrant


def replace_name(event: Event, entrant: Entrant, name: str, *, is_imposed: bool = False) -> None:
    """The old name may have been rude, so it goes from their boards and records too."""
    old, new = entrant.name, _told_apart(event, name, entrant)
    theirs = event.pairings.of(entrant)
    for room in theirs.in_play().values_list("room", flat=True):
        reseating.rename(code=room, player_id=entrant.player_id or 0, name=new)
    for field in ("host_name", "guest_name"):
        Room.objects.filter(pk__in=theirs.values("room"), **{field: old}).update(**{field: new})
    records = Round.objects.filter(room_code__in=theirs.values("room"))
    for field in ("white_name", "black_name"):
        records.filter(**{field: old}).update(**{field: new})
    entrant.name, entrant.is_renamed = new, is_imposed
    entrant.save(update_fields=["name", "is_renamed"])


def _told_apart(event: Event, name: str, bearer: Entrant | None = None) -> str:
    """A second Sam becomes Sam 2."""
    others = event.entrants.exclude(pk=bearer.pk) if bearer else event.entrants.all()
    taken = {_plain(each) for each in (*others.values_list("name", flat=True), StandIn.COMPUTER)}
    endings = (f" {number}" if number > 1 else "" for number in count(1))
    names = (name[: MAX_NAME_LENGTH - len(ending)].rstrip() + ending for ending in endings)
    return next(each for each in names if _plain(each) not in taken)


def _plain(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()


def _require_not_removed(entrant: Entrant) -> None:
    if entrant.state == State.REMOVED:
        raise Forbidden(_("The organiser has removed you from this event."))


def _require_space(event: Event) -> None:
    limit = int(settings.LIMITS["entrants"])
    if event.entrants.exclude(state=State.REMOVED).count() >= limit:
        words = ngettext(
            "This event is full: it takes %(count)d player.",
            "This event is full: it takes %(count)d players.",
            limit,
        )
        raise Full(words % {"count": limit})
