"""Rounds as records: exported, and summed up for a player."""

from typing import Any

from django.db.models import Case, Count, Q, QuerySet, Value, When

from accounts.models import Player
from engine.rules import transcript
from engine.rules.gravity import Gravity
from engine.rules.position import Result, pairs_shown
from engine.rules.records import sgf
from engine.rules.records.tree import Tree
from games.models import Ending, Kind, Round
from games.play import matches


def as_json(round: Round) -> dict[str, Any]:
    """Importable on the analysis board. It needs no replay, so exporting many is quick."""
    is_played_out = round.ending in (Ending.LINE, Ending.FULL_BOARD)
    shown = pairs_shown(len(round.moves), is_played_out=is_played_out)
    directions = round.directions[:shown] if round.gravity == Gravity.RANDOM else []
    return transcript.to_json(round.format, round.moves, directions) | {
        "id": round.pk,
        "kind": round.kind,
        "strength": round.strength or None,
        "room": round.room_code or None,
        "white": round.white_name,
        "black": round.black_name,
        "result": round.result or None,
        "ending": round.ending or None,
        "started": round.started_at.isoformat(timespec="seconds"),
        "move_times_ms": round.move_times,
        "given_moves": round.given_moves,
        "hints": round.hints,
        "level": round.level,
        "clock": round.clock or None,
        "rated": round.is_rated,
        "match": round.match_id,
        "leg": round.leg or None,
        "match_result": round.match_result or None,
    }


def with_other_leg(round: Round) -> dict[str, Any]:
    other = matches.other_leg(round)
    return as_json(round) | ({"other_round": as_json(other)} if other else {})


def match_note(round: Round) -> str:
    if not round.leg:
        return ""
    outcome = "."
    if round.match_result == Result.DRAW:
        outcome = ", which was tied."
    elif round.match_result:
        outcome = f", which {round.name_of(round.match_result)} won."
    return f"Round {round.leg} of a match{outcome}"


def as_text(round: Round) -> str:
    other = matches.other_leg(round)
    details = {
        "White": round.white_name,
        "Black": round.black_name,
        "Date": f"{round.started_at:%Y-%m-%d}",
        "Result": round.result,
        "Ending": round.get_ending_display().lower(),
        "Clock": round.clock,
        "Match": match_note(round),
        "Other round": other.pk if other else "",
    }
    return transcript.to_text(round.position, details)


def as_sgf(round: Round) -> str:
    names = {"white": round.white_name, "black": round.black_name}
    return sgf.write(Tree.of(round.position), result=round.result, **names)


def history(player: Player) -> QuerySet[Round]:
    """The player's rounds, each with its `outcome` for them."""
    outcome = Case(
        When(result="", then=Value("unfinished")),
        When(result="draw", then=Value("drawn")),
        When(kind=Kind.DEVICE, then=Value("decided")),  # they played both sides
        When(Q(result="white", white=player) | Q(result="black", black=player), then=Value("won")),
        default=Value("lost"),
    )
    return Round.objects.played_by(player).annotate(outcome=outcome)


def results(rounds: QuerySet[Any]) -> list[dict[str, Any]]:
    """Wins, draws and losses in `history`, by format and opponent."""
    counts = {name: Count("pk", filter=Q(outcome=name)) for name in ("won", "drawn", "lost")}
    decided = rounds.exclude(kind=Kind.DEVICE).exclude(result="")
    decided = decided.annotate(unnamed_level=Case(When(strength="", then="level")))
    opponent = ("format", "strength", "unnamed_level")
    return list(decided.values(*opponent).annotate(**counts).order_by(*opponent))
