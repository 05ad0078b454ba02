"""Formats, positions and rounds as the browser gets them."""

from typing import Any

from django.utils import timezone

from engine.rules.formats import Format
from engine.rules.position import Position
from games.models import Round
from games.play import timing

Snapshot = dict[str, Any]


def of_format(format: Format) -> Snapshot:
    return {
        "name": str(format),
        "width": format.width,
        "height": format.height,
        "target": format.target,
        "gravity": format.gravity,
        "spell": format.spell,
        "cycle": format.gravity.cycle,
    }


def of_position(position: Position) -> Snapshot:
    left = position.left_in_spell
    return {
        "format": of_format(position.format),
        "moves": position.moves,
        "landed": position.landed,
        "directions": position.revealed,
        "direction": position.direction,
        "spell": left and {"left": left, "opener": position.next_opener},
        "result": position.result,
        "winning_line": position.winning_line,
    }


def of_round(round: Round) -> Snapshot:
    snapshot = of_position(round.position)
    if round.is_over:
        snapshot |= {"result": round.result or None, "direction": None, "spell": None}
    return snapshot | {
        "id": round.pk,
        "version": round.version,
        "revision": round.revision,
        "kind": round.kind,
        "names": {"white": round.white_name, "black": round.black_name},
        "computer_side": round.computer_side or None,
        "given_moves": round.given_moves,
        "dead": not round.is_over and round.position.is_dead,
        "ending": round.ending or None,
        "elapsed_ms": round.elapsed_ms,
        "timer_runs": round.is_attended,
        "score": round.score,
        "rated": round.is_rated,
        "clock": _of_clock(round) if round.clock or round.deadline else None,
        "match": _of_match(round) if round.leg else None,
    }


def _of_clock(round: Round) -> Snapshot:
    """Spans of time, never moments, so that a device's own clock does not matter."""
    now, running = timezone.now(), timing.running_side(round)
    awaits_first_move = round.deadline and not running
    return {
        "control": round.clock or None,
        "left_ms": timing.time_left(round, now),
        "running": running,
        "first_move_in_ms": timing.until_deadline(round, now) if awaits_first_move else None,
        "held_ms": timing.still_held(round, now),
    }


def _of_match(round: Round) -> Snapshot:
    first = round.first_leg
    return {
        "leg": round.leg,
        "first": first and {"id": round.previous_id, "result": first.result, "moves": first.moves},
        "decided": round.decided_match,
        "result": round.match_result or None,
    }
