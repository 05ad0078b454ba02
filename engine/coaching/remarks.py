"""What a coach says about one move, in English."""

from engine.coaching.assessment import MERITS, Assessment
from engine.coaching.reasons import plans
from engine.coaching.reasons.codes import Code, find
from engine.coaching.reasons.wording import Voice, sentences
from engine.rules.formats import Format
from engine.solver.scores import Outcome


def on_move(found: Assessment, format: Format) -> list[str]:
    """After an error, the plainest lesson is told in full and the rest in a few words."""
    reasons = found.sequel.reasons
    if not found.better or find(reasons, Code.MISSED_WIN):
        return sentences(reasons[:1] if found.better else reasons, format)
    if found.missed_more:
        return on_better(found, format)
    said = on_sequel(found, format)
    if (block := find(reasons, Code.MISSED_BLOCK)) and found.better in block.squares:
        return said
    if found.sequel.is_plain:
        return [*said, _verdict(found)]
    why = found.better_line.reasons
    if plans.theme(why):  # one distant plan is enough
        why = tuple(reason for reason in why if reason.code in MERITS)
    return said + _recommended(found, sentences(why, format))


def on_sequel(found: Assessment, format: Format) -> list[str]:
    """What the move allowed."""
    reasons = [reason for reason in found.sequel.reasons if reason.code is not Code.MISSED_WIN]
    voice = Voice.THEN if find(reasons, Code.SPOILS_THREAT) else Voice.LETS
    return sentences(reasons, format, voice)


def on_better(found: Assessment, format: Format) -> list[str]:
    """What the better move would have done."""
    return _recommended(found, sentences(found.better_line.reasons, format))


def _recommended(found: Assessment, why: list[str]) -> list[str]:
    if why and why[0].startswith("It "):
        return [f"{_verdict(found)[:-1]}: it {why[0][3:]}", *why[1:]]
    return [_verdict(found), *why]


def _verdict(found: Assessment) -> str:
    is_sure = found.best.is_exact or found.played.moves == 1
    deeds = {
        Outcome.WIN: "would have won",
        Outcome.DRAW: "would have held the draw",
        Outcome.LOSS: "would have held out longer" if is_sure else "seems to hold out longer",
        None: "looks better",
    }
    return f"{found.better} {deeds[found.best.outcome]}."
