"""Rounds as records: exported, and summed up for a player."""

from typing import Any

from django.db.models import Case, Count, Q, QuerySet, Value, When

from accounts.models import Player
from engine.rules import transcript
from engine.rules.gravity import Gravity
from engine.rules.position import pairs_shown
from games.models import Ending, Kind, Round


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
    }


def as_text(round: Round) -> str:
    details = {
        "White": round.white_name,
        "Black": round.black_name,
        "Date": f"{round.started_at:%Y-%m-%d}",
        "Result": round.result,
        "Ending": round.get_ending_display().lower(),
    }
    return transcript.to_text(round.position, details)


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
    return list(
        decided.values("format", "strength").annotate(**counts).order_by("format", "strength")
    )
