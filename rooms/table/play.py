"""What the two players of a room can do to its round."""

from collections import OrderedDict
from contextlib import nullcontext, suppress
from copy import copy
from datetime import timedelta
from functools import partial

from django.conf import settings
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from common.refusals import Forbidden, Refusal, Stale
from engine.rules.position import Result
from games.models import Ending, Round
from games.play import flags, rounds
from games.play.allowances import NEW_ROUNDS
from rooms.finding import lookup
from rooms.models import Block, Offer, Room, Seat, other_seat
from rooms.table import drops, offers, presence, turn_mail
from rooms.table.changes import begin_next_round, changing, require_seat
from rooms.table.offers import Proposal

# Reading and replaying a round is half the cost of a move. This process's last copy will do,
# because the write is conditional on its version.
_last_stored: OrderedDict[str, Round] = OrderedDict()
_ROUNDS_REMEMBERED = 1000


def move(*, code: str, round_id: str, player_id: int | None, version: int, square: str) -> Round:
    """The busiest path, so it leaves the room alone: the round knows its own players."""

    def play_in(round: Round) -> Round:
        side = rounds.side_of(round, player_id)
        flags.require_in_time(round)
        with transaction.atomic() if turn_mail.is_by_mail(round) else nullcontext():
            rounds.move(round=round, side=side, version=version, square=square)
            turn_mail.tell_of_turn(round)
        if not round.is_over:
            transaction.on_commit(partial(_remember, copy(round)))
        return round

    remembered = _last_stored.pop(round_id, None)
    is_usable = remembered and remembered.is_attended  # or its timer may have been kept going since
    if remembered and is_usable and (remembered.room_code, remembered.version) == (code, version):
        with suppress(Refusal):  # only the database's own word is reason to refuse
            return play_in(remembered)
    return play_in(_round(code, round_id))


def _remember(round: Round) -> None:
    _last_stored[round.pk] = round
    if len(_last_stored) > _ROUNDS_REMEMBERED:
        _last_stored.popitem(last=False)


def own_round(*, code: str, round_id: str, player_id: int | None) -> Round:
    """For one of its players to end, unless its time has already run out."""
    round = _round(code, round_id)
    rounds.side_of(round, player_id)
    flags.require_in_time(round)
    return round


def resign(*, code: str, round_id: str, player_id: int | None) -> Round:
    round = own_round(code=code, round_id=round_id, player_id=player_id)
    return rounds.resign(round=round, side=rounds.side_of(round, player_id))


def call_flag(*, code: str, round_id: str) -> None:
    """A page has seen a clock reach zero. The server's own reckoning decides."""
    flags.fall_if_due(_round(code, round_id))


def claim_win(*, code: str, round_id: str, player_id: int | None, has_waited: bool) -> Round:
    """`has_waited` is the word of the claimant's socket, which saw the absence for itself."""
    round = own_round(code=code, round_id=round_id, player_id=player_id)
    side = rounds.side_of(round, player_id)
    if turn_mail.is_by_mail(round):
        raise Forbidden(
            _("At days a move, players come and go. Only the clock can end this round.")
        )
    if not has_waited or all(map(presence.of_rooms([code])[code].is_here, Seat)):
        raise Forbidden(
            _("You can claim the win only after your opponent has been gone for a minute.")
        )
    return rounds.end(round=round, result=Result(side), ending=Ending.CLAIM)


def offer(*, code: str, round_id: str, player_id: int | None, kind: Offer) -> None:
    """Offering the draw or rematch that the opponent has just offered accepts it."""
    _require_in_time(code, round_id, kind)
    with changing(code, keeps_seats=True) as room:
        seat, round = require_seat(room, player_id), _current(room, round_id)
        _require_possible(room, round, kind, seat)
        if kind is not Offer.TAKEBACK and offers.stands(room, kind, other_seat(seat)):
            _carry_out(room, round, kind, other_seat(seat))
            return
        if kind is Offer.REMATCH:
            NEW_ROUNDS.spend(player_id)
        outlasts_own_move = kind is Offer.DRAW and room.side_in(seat) is round.turn
        offers.add(room, Proposal(kind, seat, round.version + outlasts_own_move))


def answer(
    *,
    code: str,
    round_id: str,
    player_id: int | None,
    kind: Offer,
    accept: bool,
    by: Seat | None = None,
) -> None:
    """Declining one's own offer withdraws it. If both have one of this kind, `by` says whose."""
    _require_in_time(code, round_id, kind)
    with changing(code, keeps_seats=True) as room:
        seat, round = require_seat(room, player_id), _current(room, round_id)
        candidates = [by] if by else [other_seat(seat), seat]
        maker = next((each for each in candidates if offers.stands(room, kind, each)), None)
        if maker is None:
            raise Stale(_("That offer no longer stands."))
        if accept and maker is seat:
            raise Refusal(_("You cannot accept your own offer."))
        if maker is seat:
            offers.remove(room, kind, maker)
        elif not accept:
            offers.decline(room, Proposal(kind, maker, round.version))
        else:
            if kind is Offer.REMATCH:
                _require_not_blocked(round)
            _carry_out(room, round, kind, maker)


def drop_rematch_of_absent(code: str) -> None:
    """At one sitting, a rematch is offered only for as long as its maker stays."""
    room = Room.objects.still_open().live().filter(pk=code).first()
    if not (room and room.offers):
        return
    who = presence.of_room(room)
    for seat in Seat:
        if not who.is_here(seat) and offers.stands(room, Offer.REMATCH, seat):
            with suppress(lookup.Gone), changing(code, keeps_seats=True) as locked:
                offers.remove(locked, Offer.REMATCH, seat)


def begin_second_legs() -> None:
    """After a pause in which to look at the first round's board."""
    ended_by = timezone.now() - timedelta(seconds=settings.SECONDS["between_legs"])
    due = Room.objects.still_open().filter(
        is_match=True,
        round__leg=1,
        round__result__gt="",
        round__match_result="",
        round__changed_at__lt=ended_by,
    )
    for code, round_id in due.order_by().values_list("pk", "round"):
        with suppress(lookup.Gone, Stale), changing(code, keeps_seats=True) as room:
            begin_next_round(room, _current(room, round_id))
            drops.hold_if_both_lost(room)


def _require_possible(room: Room, round: Round, kind: Offer, seat: Seat) -> None:
    if round.is_over != (kind is Offer.REMATCH):
        raise Stale(_("The round is over.") if round.is_over else _("Finish this round first."))
    if room.computer_seat:
        raise Refusal(_("The computer answers no offers. It plays on."))
    if kind is Offer.TAKEBACK:
        if not round.allows_takebacks:
            raise Forbidden(_("There are no takebacks in this round."))
        rounds.plies_to_take_back(round, room.side_in(seat))
    elif kind is Offer.REMATCH:
        if round.awaits_second_leg:
            raise Refusal(_("The match's second round is about to start."))
        if not room.allows_rematch:
            raise Forbidden(_("There are no rematches in this room."))
        _require_not_blocked(round)


def _carry_out(room: Room, round: Round, kind: Offer, maker: Seat) -> None:
    offers.remove(room, kind, maker)
    if kind is Offer.DRAW:
        rounds.end(round=round, result=Result.DRAW, ending=Ending.AGREEMENT)
    elif kind is Offer.TAKEBACK:
        offers.clear(room)
        rounds.take_back(round=round, side=room.side_in(maker), version=round.version)
        turn_mail.tell_of_turn(round)
    else:
        begin_next_round(room, round)


def _require_not_blocked(round: Round) -> None:
    if Block.parts(round.white_id, round.black_id):
        raise Forbidden(_("A rematch with this player is not available."))


def _current(room: Room, round_id: str) -> Round:
    if room.round is None or room.round.pk != round_id:
        raise Stale(_("That is not the room's round any more."))
    return room.round


def _round(code: str, round_id: str) -> Round:
    round = Round.objects.filter(pk=round_id, room_code=code).first()
    if round is None:
        raise Stale(_("That is not the room's round any more."))
    return round


def _require_in_time(code: str, round_id: str, kind: Offer) -> None:
    if kind is not Offer.REMATCH:  # which is for a round that has ended
        flags.require_in_time(_round(code, round_id))
