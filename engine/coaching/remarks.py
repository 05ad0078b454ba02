"""What a coach has to say about one move."""

from engine.coaching.assessment import MERITS, Assessment
from engine.coaching.reasons import plans
from engine.coaching.reasons.codes import Code, find
from engine.coaching.reasons.telling import Note, Point, Remark, Voice, tell
from engine.solver.scores import Outcome


def on_move(found: Assessment) -> list[Remark]:
    """After an error, the plainest lesson is told in full and the rest in a few words."""
    reasons = found.sequel.reasons
    if not found.better or find(reasons, Code.MISSED_WIN):
        return tell(reasons[:1] if found.better else reasons)
    if found.missed_more:
        return on_better(found)
    said = on_sequel(found)
    if (block := find(reasons, Code.MISSED_BLOCK)) and found.better in block.squares:
        return said
    if found.sequel.is_plain:
        return [*said, _verdict(found)]
    why = found.better_line.reasons
    if plans.theme(why):  # one distant plan is enough
        why = tuple(reason for reason in why if reason.code in MERITS)
    return [*said, _verdict(found), *tell(why)]


def on_sequel(found: Assessment) -> list[Remark]:
    """What the move allowed."""
    reasons = [reason for reason in found.sequel.reasons if reason.code is not Code.MISSED_WIN]
    return tell(reasons, Voice.THEN if find(reasons, Code.SPOILS_THREAT) else Voice.LETS)


def on_better(found: Assessment) -> list[Remark]:
    """What the better move would have done."""
    return [_verdict(found), *tell(found.better_line.reasons)]


def _verdict(found: Assessment) -> Note:
    is_sure = found.best.is_exact or found.played.moves == 1
    points = {
        Outcome.WIN: Point.WOULD_HAVE_WON,
        Outcome.DRAW: Point.WOULD_HAVE_DRAWN,
        Outcome.LOSS: Point.WOULD_HAVE_LASTED if is_sure else Point.SEEMS_TO_LAST,
        None: Point.LOOKS_BETTER,
    }
    return Note(points[found.best.outcome], moves=found.better_line.moves[:1])
