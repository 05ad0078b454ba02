"""What the two players of a room can do to its round."""

from collections import OrderedDict
from contextlib import suppress
from copy import copy

from common.refusals import Forbidden, Refusal, Stale
from engine.rules.position import Result, Side
from games.models import Ending, Round
from games.play import rounds
from games.play.allowances import NEW_ROUNDS
from rooms import presence
from rooms.changes import begin_round, changing, require_seat
from rooms.models import Offer, Room, other_seat

# Reading and replaying a round is half the cost of a move. This process's last copy will do,
# because the write is conditional on its version.
_last_stored: OrderedDict[str, Round] = OrderedDict()
_ROUNDS_REMEMBERED = 1000


def move(*, code: str, round_id: str, player_id: int | None, version: int, square: str) -> Round:
    """The busiest path, so it leaves the room alone: the round knows its own players."""

    def play_in(round: Round) -> Round:
        side = rounds.side_of(round, player_id)
        rounds.move(round=round, side=side, version=version, square=square)
        if not round.is_over:
            _last_stored[round.pk] = copy(round)
        if len(_last_stored) > _ROUNDS_REMEMBERED:
            _last_stored.popitem(last=False)
        return round

    remembered = _last_stored.pop(round_id, None)
    if remembered and (remembered.room_code, remembered.version) == (code, version):
        with suppress(Refusal):  # only the database's own word is reason to refuse
            return play_in(remembered)
    return play_in(_round(code, round_id))


def resign(*, code: str, round_id: str, player_id: int | None) -> Round:
    round = _round(code, round_id)
    return rounds.resign(round=round, side=rounds.side_of(round, player_id))


def claim_win(*, code: str, round_id: str, player_id: int | None, has_waited: bool) -> Round:
    """`has_waited` is the word of the claimant's socket, which saw the absence for itself."""
    round = _round(code, round_id)
    side = rounds.side_of(round, player_id)
    who = presence.of_rooms([code])[code]
    if not has_waited or (who.host and who.guest):
        raise Forbidden(
            "You can claim the win only after your opponent has been gone for a minute."
        )
    return rounds.end(round=round, result=Result(side), ending=Ending.CLAIM)


def offer(*, code: str, round_id: str, player_id: int | None, kind: Offer) -> None:
    """Offering the draw or rematch that the opponent has just offered accepts it."""
    with changing(code, keeps_seats=True) as room:
        seat, round = require_seat(room, player_id), _current(room, round_id)
        if round.is_over != (kind is Offer.REMATCH):
            raise Stale("The round is over." if round.is_over else "Finish this round first.")
        if kind is not Offer.TAKEBACK and _stands(room, round, kind, other_seat(seat)):
            _carry_out(room, round)
            return
        side = rounds.side_of(round, player_id)
        if kind is Offer.TAKEBACK:
            rounds.plies_to_take_back(round, side)
        elif kind is Offer.REMATCH:
            NEW_ROUNDS.spend(player_id)
        outlasts_own_move = kind is Offer.DRAW and side is round.turn
        room.offer, room.offered_by = kind, seat
        room.offer_until = round.version + outlasts_own_move


def answer(*, code: str, round_id: str, player_id: int | None, kind: Offer, accept: bool) -> None:
    """Declining one's own offer withdraws it."""
    with changing(code, keeps_seats=True) as room:
        seat, round = require_seat(room, player_id), _current(room, round_id)
        if not _stands(room, round, kind, room.offered_by):
            raise Stale("That offer no longer stands.")
        if not accept:
            room.offer = ""
        elif room.offered_by == seat:
            raise Refusal("You cannot accept your own offer.")
        else:
            _carry_out(room, round)


def _carry_out(room: Room, round: Round) -> None:
    kind, room.offer = room.offer, ""
    if kind == Offer.DRAW:
        rounds.end(round=round, result=Result.DRAW, ending=Ending.AGREEMENT)
    elif kind == Offer.TAKEBACK:
        side = Side.WHITE if room.offered_by == room.white_seat else Side.BLACK
        rounds.take_back(round=round, side=side, version=round.version)
    else:
        swapped = round.score | {"white": round.score["black"], "black": round.score["white"]}
        begin_round(room, other_seat(room.white_seat), swapped)


def _stands(room: Room, round: Round, kind: Offer, seat: str) -> bool:
    return (room.offer, room.offered_by) == (kind, seat) and round.version <= room.offer_until


def _current(room: Room, round_id: str) -> Round:
    if room.round is None or room.round.pk != round_id:
        raise Stale("That is not the room's round any more.")
    return room.round


def _round(code: str, round_id: str) -> Round:
    try:
        return Round.objects.get(pk=round_id, room_code=code)
    except Round.DoesNotExist:
        raise Stale("That is not the room's round any more.") from None
