"""Rounds with one owner: against the computer, or two people on one device."""

import secrets
from contextlib import suppress
from typing import Any

from accounts.models import Player
from common.queueing import enqueue
from common.refusals import Forbidden, Refusal, Stale
from engine.opponent.strengths import Strength
from engine.rules.position import Position, Side
from games.models import Ending, Kind, Round
from games.play import rounds
from games.play.allowances import ANALYSES, COMPUTER_MOVES, NEW_ROUNDS

COMPUTER_NAME = "Computer"


def start(*, player: Player, position: Position, opponent: str, strength: str, side: str) -> Round:
    """`side` is the player's: white, black or random."""
    NEW_ROUNDS.spend(player.pk)
    if position.result:
        raise Refusal("That game is already over. Go back a move to play on.")
    if opponent == Kind.DEVICE:
        seats = {"white": player, "black": player, "white_name": "White", "black_name": "Black"}
        return rounds.create(start=position, kind=Kind.DEVICE, **seats)
    mine = secrets.choice(list(Side)) if side == "random" else Side(side)
    names: dict[str, Any] = {f"{mine}_name": player.name, f"{mine.other}_name": COMPUTER_NAME}
    return rounds.create(
        start=position,
        kind=Kind.COMPUTER,
        strength=Strength(strength),
        computer_side=mine.other,
        **{str(mine): player},
        **names,
    )


def play_again(*, round_id: str, player_id: int | None) -> Round:
    """The next round of the series. One still under way is abandoned."""
    round, _ = _owned(round_id, player_id)
    NEW_ROUNDS.spend(player_id)
    with suppress(Stale):  # it is over already
        rounds.give_up(round=round, result=None, ending=Ending.ABANDONED)
    round = rounds.find(round_id)
    kept = ("kind", "strength", "computer_side", "white_id", "black_id", "white_name", "black_name")
    given = round.position.rewound(round.given_moves).as_seen()
    return rounds.create(
        start=given if given.ply else Position(given.format),
        earlier_score=round.score,
        **{name: getattr(round, name) for name in kept},
    )


def move(*, round_id: str, player_id: int | None, version: int, square: str) -> Round:
    round, side = _owned(round_id, player_id)
    if round.computer_side:
        COMPUTER_MOVES.spend(player_id)
    return rounds.move(round=round, side=side, version=version, square=square)


def undo(*, round_id: str, player_id: int | None, version: int) -> Round:
    round, side = _owned(round_id, player_id)
    last_mover = side if round.computer_side else side.other
    return rounds.take_back(round=round, side=last_mover, version=version)


def resign(*, round_id: str, player_id: int | None) -> Round:
    round, side = _owned(round_id, player_id)
    return rounds.resign(round=round, side=side)


def ask_for_hint(*, round_id: str, player_id: int | None) -> None:
    round, side = _owned(round_id, player_id)
    if round.is_over or side is not round.turn:
        raise Refusal("A hint is for your own turn.")
    ANALYSES.spend(player_id)
    enqueue("games.tasks.give_hint", round.pk, round.version)


def _owned(round_id: str, player_id: int | None) -> tuple[Round, Side]:
    round = rounds.find(round_id)
    if round.kind == Kind.ROOM:
        raise Forbidden("This round is played in its room.")
    return round, rounds.side_of(round, player_id)
