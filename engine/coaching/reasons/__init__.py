"""Why a move is good or bad.

`glance` and `plans` find reasons with the plain rules, `codes` holds them, and `wording` says them.
Nothing here needs the compiled engine.
"""

from engine.coaching.reasons import glance, wording
from engine.rules.position import Position
from engine.rules.squares import Square


def describe(position: Position, move: Square) -> list[str]:
    """What the move does at once, for better or worse."""
    return [wording.in_brief(each, position.format) for each in glance.at_once(position, move)]


def of_mistake(position: Position, move: Square, better: Square, reply: Square | None) -> list[str]:
    """What can be seen of a mistake at a glance. `reply` is the opponent's best answer to it."""
    format, after = position.format, position.play(move)
    said = wording.sentences(glance.missed_win(position), format)
    if not (said or glance.danger(position, better)) and (blow := glance.blow(position, better)):
        said += [f"{better} was better.", *wording.sentences([blow], format)]
    risk = glance.danger(position, move)
    if reply and not (risk or glance.danger(after, reply)):
        risk = glance.blow(after, reply)
    return said + wording.sentences([risk] if risk else [], format, wording.Voice.LETS)
