"""Who played, and who won, as a text says it around its moves."""

import re
from collections.abc import Mapping

from engine.rules.position import Result

_TAG = re.compile(r"\[(\w{1,20})\s+[\"“]([^\n]{0,200}?)[\"”]\]")
_LABEL = re.compile(r"^[^\w\n]{0,9}(\w[\w \xa0]{0,20}?) ?[:=](.*)", re.MULTILINE)
_VERSUS = re.compile(r"^([^\n:]{1,40}?)\s(?:vs?\.?|versus)\s([^\n:]{1,40})$", re.I | re.MULTILINE)
_ENDING = re.compile(
    r"(?<![^\s(])(1 ?[-–:] ?0|0 ?[-–:] ?1|1/2 ?[-–] ?1/2|½ ?[-–] ?½|0\.5 ?- ?0\.5|draw"
    r"|(?:white|black|red|yellow) (?:wins|won|resigns|resigned))[).]*\s*$",
    re.I | re.MULTILINE,
)
_OTHER_SEATS = (("red", "yellow"), ("x", "o"), ("player 1", "player 2"), ("first", "second"))
_OTHER = {Result.WHITE.value: Result.BLACK.value, Result.BLACK.value: Result.WHITE.value}


def labels_in(typed: str) -> dict[str, str]:
    """Each label in small letters, with what follows it as it was typed."""
    labels: dict[str, str] = {}
    if versus := _VERSUS.search(typed):
        labels |= {"first": versus[1], "second": versus[2]}
    if endings := _ENDING.findall(typed):
        labels["result"] = endings[-1]
    for label, value in [*_LABEL.findall(typed), *_TAG.findall(typed)]:
        labels[" ".join(label.lower().split())] = value.strip()
    return labels


def facts_in(labels: Mapping[str, str], *, is_black_first: bool) -> dict[str, str]:
    """As `Game.described` takes them. Where Gomoku is played, it is Black who starts."""
    seats = [("black", "white") if is_black_first else ("white", "black"), *_OTHER_SEATS]
    first, second = next((pair for pair in seats if labels.keys() & pair), seats[0])
    white, black = (labels.get(seat, "").strip("?") for seat in (first, second))
    counts = {name: labels.get(name, "") for name in ("given", "guessed")}
    said = labels.get("result") or labels.get("winner", "")
    sides = {white.lower(): "white", black.lower(): "black"}
    for pair in seats:
        sides |= dict(zip(pair, _OTHER, strict=True))
    return {"white": white, "black": black, "result": _result(said.lower(), sides), **counts}


def swapped(facts: Mapping[str, str]) -> dict[str, str]:
    result = _OTHER.get(facts["result"], facts["result"])
    return {**facts, "white": facts["black"], "black": facts["white"], "result": result}


def _result(said: str, sides: Mapping[str, str]) -> str:
    if score := {"10": "white", "01": "black"}.get(re.sub(r"\W", "", said)):
        return score
    if said.startswith(("draw", "1/2", "½", "0.5")):
        return Result.DRAW
    who = re.sub(r" (?:wins|won|resigns|resigned)\b.*", "", said)
    side = sides.get(who, "") if who else ""
    return _OTHER.get(side, "") if " resign" in said else side
