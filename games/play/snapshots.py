"""Formats, positions and rounds as the browser gets them."""

from typing import Any

from engine.rules.formats import Format
from engine.rules.position import Position
from games.models import Round

Snapshot = dict[str, Any]


def of_format(format: Format) -> Snapshot:
    return {
        "name": str(format),
        "width": format.width,
        "height": format.height,
        "target": format.target,
        "gravity": format.gravity,
        "cycle": format.gravity.cycle,
    }


def of_position(position: Position) -> Snapshot:
    return {
        "format": of_format(position.format),
        "moves": position.moves,
        "landed": position.landed,
        "directions": position.revealed,
        "direction": position.direction,
        "result": position.result,
        "winning_line": position.winning_line,
    }


def of_round(round: Round) -> Snapshot:
    snapshot = of_position(round.position)
    if round.is_over:
        snapshot |= {"result": round.result or None, "direction": None}
    return snapshot | {
        "id": round.pk,
        "version": round.version,
        "kind": round.kind,
        "names": {"white": round.white_name, "black": round.black_name},
        "computer_side": round.computer_side or None,
        "given_moves": round.given_moves,
        "ending": round.ending or None,
        "elapsed_ms": round.elapsed_ms,
        "score": round.score,
    }
