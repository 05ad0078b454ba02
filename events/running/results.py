"""Deciding pairings: at the board, by forfeit, or by the organiser's word."""

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from accounts.models import Player
from common.refusals import NotFound, Refusal
from common.stand_ins import shown_name
from engine.rules.match import swapped
from engine.rules.position import Result, Side
from events.models import Entrant, Event, Pairing
from events.running.changes import announce, organising
from games.models import Ending, Round
from rooms.models import Room
from rooms.seats import seating


def record(*, round: Round, result: Result | None) -> None:
    """Called in the transaction that ends a contest, so neither is stored without the other."""
    if not round.is_in_event:
        return
    in_play = Pairing.objects.in_play().filter(room=round.room_code)
    if not (pairing := in_play.first()):
        return
    decision = Pairing.Decision.PLAYED if result else Pairing.Decision.VOID
    absent = _absentees(round, pairing)
    if round.ending == Ending.ABORTED and absent:
        decision = Pairing.Decision.FORFEIT
        result = Result(absent[0].other) if len(absent) == 1 else None
    if result and round.leg == 2:
        result = swapped(result)
    in_play.update(result=result or "", decision=decision, decided_at=timezone.now())
    sit_out_absentees(pairing, [first_side(round, side) for side in absent])


def first_side(round: Round, side: Side) -> Side:
    """The side that whoever has this one in the round has in the pairing."""
    return side.other if round.leg == 2 else side


def sit_out_absentees(pairing: Pairing, sides: list[Side]) -> None:
    """So that nobody else is kept waiting for them. They can return with one press."""
    absent = [pairing.white_id if side is Side.WHITE else pairing.black_id for side in sides]
    still_in = Entrant.objects.filter(pk__in=filter(None, absent), state=Entrant.State.PLAYING)
    still_in.update(state=Entrant.State.SITTING_OUT)
    announce(pairing.event_id)


def _absentees(round: Round, pairing: Pairing) -> list[Side]:
    if round.ending == Ending.CLAIM:
        return [side.other for side in Side if side == round.result]
    missed_second_leg = round.ending == Ending.TIME and not round.clock_has_started
    if not (round.ending == Ending.ABORTED or missed_second_leg):
        return []
    if round.turn == round.computer_side:
        return []
    other = round.turn.other
    has_come = pairing.white_came if other is Side.WHITE else pairing.black_came
    was_there = has_come or round.own_moves or round.leg == 2 or other == round.computer_side
    return [round.turn] if was_there else list(Side)


def stop_board(
    pairing: Pairing, result: Result | None = None, ending: Ending = Ending.ABANDONED
) -> None:
    """If it is still in play, `record` then gives it this result, or marks it void."""
    if pairing.room_id:
        seating.call_off(code=pairing.room_id, result=result, ending=ending)


def forfeit_board(entrant: Entrant) -> None:
    for pairing in Pairing.objects.in_play().of(entrant):
        result = Result.BLACK if pairing.white_id == entrant.pk else Result.WHITE
        stop_board(pairing, result, Ending.WITHDRAWAL)
        unless_just_saved = Pairing.objects.filter(pk=pairing.pk, result=result)
        unless_just_saved.update(decision=Pairing.Decision.FORFEIT)


def find(event: Event, pairing_id: int) -> Pairing:
    if pairing := event.pairings.filter(pk=pairing_id).first():
        return pairing
    raise NotFound(_("This event has no such board."))


def set_result(*, code: str, by: Player | None, pairing_id: int, result: Result | None) -> None:
    """Stops the board if it is in play. With no result, the pairing counts for nothing."""
    with organising(code, by) as event:
        pairing = find(event, pairing_id)
        if pairing.is_bye:
            raise Refusal(_("A bye has no result to set."))
        if not pairing.decision:
            stop_board(pairing, result, Ending.AWARD if result else Ending.ABANDONED)
        elif result and result == pairing.result:
            return
        pairing.result = result or ""
        pairing.decision = Pairing.Decision.ORGANISER if result else Pairing.Decision.VOID
        pairing.decided_at = pairing.decided_at or timezone.now()
        pairing.save(update_fields=["result", "decision", "decided_at"])


def ruling_on(room: Room) -> str:
    """A correction leaves the round as it was played, so its room has to be told."""
    pairing = Pairing.objects.filter(room=room).first()
    if pairing and pairing.decision == Pairing.Decision.VOID and room.round and room.round.result:
        return _("This board was called off, so it does not count.")
    if not pairing or pairing.decision != Pairing.Decision.ORGANISER:
        return ""
    if pairing.result == Result.DRAW:
        return _("The organiser has set the result: a draw.")
    winner = pairing.white if pairing.result == Result.WHITE else pairing.black
    if not winner:
        return pgettext("about the computer", "The organiser has set the result: Computer wins.")
    name = shown_name(winner.name)
    return _("The organiser has set the result: %(name)s wins.") % {"name": name}
