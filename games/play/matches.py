"""Series and matches: what one round hands on to the next, and when a contest is decided."""

from engine.rules.match import Leg, match_result, swapped
from engine.rules.position import Result
from games.models import Ending, Round
from games.play.signals import contest_decided


def follow(round: Round, previous: Round, *, swaps_colours: bool) -> None:
    """Make a new round the next of a series: its match's second, or else a new contest."""
    round.previous, round.earlier_score = previous, previous.score
    if swaps_colours:
        score = previous.score.items()
        round.earlier_score = {str(swapped(Result(result))): count for result, count in score}
    if previous.awaits_second_leg:
        first = _leg(previous, Result(previous.result)).swapped
        round.leg, round.first_leg_result, round.first_leg_moves = 2, first.result, first.moves


def result_after(round: Round, result: Result | None, ending: Ending) -> Result | None:
    """The result of the round's match, if ending like this decides one."""
    if round.leg and ending in (Ending.WITHDRAWAL, Ending.AWARD):
        return result
    if result and (first := round.first_leg):
        return match_result(first, _leg(round, result))
    return round.decided_match  # walking away from a decided match does not undo it


def announce_if_decided(round: Round) -> None:
    if round.awaits_second_leg:
        return
    result = round.match_result if round.leg else round.result
    if round.match_result and round.leg == 2:
        Round.objects.filter(pk=round.previous_id or "").update(
            match_result=swapped(Result(result))
        )
    contest_decided.send(Round, round=round, result=Result(result) if result else None)


def cut_short(first_leg: Round, result: Result | None) -> None:
    """Decide a match whose second round will never be played."""
    first_leg.match_result = result or ""
    first_leg.save(update_fields=["match_result"])
    contest_decided.send(Round, round=first_leg, result=result)


def other_leg(round: Round) -> Round | None:
    others = Round.objects.filter(leg=3 - round.leg)
    if round.leg == 1:
        return others.filter(previous=round).first()
    return others.filter(pk=round.previous_id or "").first() if round.leg else None


def _leg(round: Round, result: Result) -> Leg:
    return Leg.after(result, len(round.moves), round.given_moves)
