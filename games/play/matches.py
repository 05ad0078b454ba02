"""Series and matches: what one round hands on to the next, and when a contest is decided."""

from typing import Any

from engine.rules.match import Leg, match_result, swapped
from engine.rules.position import Result
from games.models import Round
from games.play.signals import contest_decided


def following(round: Round, *, swaps_colours: bool) -> dict[str, Any]:
    """The next round's fields: it is this match's second, or else begins a new contest."""
    score = round.score
    if swaps_colours:
        score = {str(swapped(Result(result))): count for result, count in score.items()}
    fields: dict[str, Any] = {"previous": round, "earlier_score": score, "leg": min(round.leg, 1)}
    if round.awaits_second_leg:
        first = Leg.after(Result(round.result), len(round.moves)).swapped
        fields |= {"leg": 2, "first_leg_result": first.result, "first_leg_moves": first.moves}
    return fields


def result_after(round: Round, result: Result | None, plies: int) -> Result | None:
    """The result of the round's match, if ending like this decides one."""
    first = round.first_leg
    return match_result(first, Leg.after(result, plies)) if first and result else None


def announce_if_decided(round: Round) -> None:
    if round.awaits_second_leg:
        return
    result = round.match_result if round.leg else round.result
    if round.match_result:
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
