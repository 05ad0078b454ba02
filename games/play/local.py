"""Rounds with one owner: against the computer, or two people on one device."""

import secrets
from contextlib import suppress
from typing import Any

from django.db import transaction

from accounts.models import Player
from common.names import MAX_NAME_LENGTH
from common.refusals import Forbidden, Refusal, Stale
from engine.rules.position import Position, Side
from games.models import Ending, Kind, Round
from games.play import matches, rounds, strengths
from games.play.allowances import COMPUTER_MOVES, NEW_ROUNDS
from games.play.computer_seat import SEAT

COMPUTER_NAME = "Computer"
_COLOURS = ("White", "Black")  # what two people on one device are called if they give no names
_KEPT = ("kind", "strength", "level", "is_my_level", "owner_id", "allows_undo", "allows_hints")


def start(
    *,
    player: Player,
    position: Position,
    opponent: str,
    strength: str,
    side: str,
    level: int | None = None,
    length: str = "round",
    names: tuple[str, str] = ("", ""),
) -> Round:
    """`side` is the player's: white, black or random. `length` is round or match.

    `strength` is a name, "mine" or a level's number; `level` takes its place if given.
    `names` are for two people on one device, with the one who starts first.
    """
    NEW_ROUNDS.spend(player.pk)
    if position.result:
        raise Refusal("That game is already over. Go back a move to play on.")
    is_match = length == "match"
    fields: dict[str, Any] = {"owner": player, "allows_undo": True, "allows_hints": True}
    if opponent == Kind.DEVICE:
        white, black = _told_apart(*names) if is_match or any(names) else _COLOURS
        fields |= {"white": player, "black": player, "white_name": white, "black_name": black}
    else:
        mine = secrets.choice(list(Side)) if side == "random" else Side(side)
        fields |= {str(mine): player, f"{mine}_name": player.name}
        fields |= {"computer_side": mine.other, f"{mine.other}_name": COMPUTER_NAME}
        fields |= strengths.round_fields(str(level or strength), player, position.format)
    kind = Kind.DEVICE if opponent == Kind.DEVICE else Kind.COMPUTER
    return rounds.create(start=position, kind=kind, leg=int(is_match), **fields)


@transaction.atomic
def play_again(*, round_id: str, player_id: int | None) -> Round:
    """The next round of the series. If this one is still under way, it is abandoned.

    From an earlier round, as after Back or a double click, it goes on from the series' latest.
    """
    round = rounds.find(round_id)
    if player_id is None or round.owner_id != player_id:
        raise Forbidden("Only the player whose round this is can start it again.")
    Player.objects.select_for_update().get(pk=player_id)  # so that two requests go in turn
    while later := Round.objects.filter(previous=round).first():
        round = later
    if round.pk != round_id and not round.is_over:
        return round
    NEW_ROUNDS.spend(player_id)
    with suppress(Stale):  # it is over already
        rounds.give_up(round=round, result=None, ending=Ending.ABANDONED)
    return _follow(rounds.find(round.pk))


def move(*, round_id: str, player_id: int | None, version: int, square: str) -> Round:
    round, side = _seated(round_id, player_id)
    if round.computer_side:
        COMPUTER_MOVES.spend(player_id)
    return rounds.move(round=round, side=side, version=version, square=square)


def undo(*, round_id: str, player_id: int | None, version: int) -> Round:
    round, side = _seated(round_id, player_id)
    if not round.allows_undo:
        raise Forbidden("Moves cannot be undone in this round.")
    last_mover = side if round.computer_side else side.other
    return rounds.take_back(round=round, side=last_mover, version=version)


def resign(*, round_id: str, player_id: int | None, side: Side | None = None) -> Round:
    """With both seats, `side` says who resigns. Otherwise it is the side to move."""
    round, to_act = _seated(round_id, player_id)
    if side and side not in round.sides_of(player_id):
        raise Forbidden("You can resign only for yourself.")
    return rounds.resign(round=round, side=side or to_act)


def ask_for_hint(*, round_id: str, player_id: int | None) -> None:
    round, side = _seated(round_id, player_id)
    if not round.allows_hints:
        raise Forbidden("There are no hints in this round.")
    if round.is_over or side is not round.turn:
        raise Refusal("A hint is for your own turn.")
    SEAT.ask_for_hint(round=round, asker=player_id)


def _follow(round: Round) -> Round:
    has_names = round.kind == Kind.DEVICE and (round.white_name, round.black_name) != _COLOURS
    swaps = round.leg == 2 or bool(round.result and (round.leg or has_names))
    fields = {name: getattr(round, name) for name in _KEPT}
    if round.is_my_level and not round.awaits_second_leg:
        fields |= strengths.round_fields(strengths.MY_LEVEL, round.owner, round.format)
    for was in Side:
        side = was.other if swaps else was
        fields |= {f"{side}_id": round.player_id_of(was), f"{side}_name": round.name_of(was)}
        if was == round.computer_side:
            fields["computer_side"] = side
    given = round.position.rewound(round.given_moves).as_seen()
    return rounds.create(
        start=given if given.ply else Position(given.format),
        **fields,
        **matches.following(round, swaps_colours=swaps),
    )


def _told_apart(first: str, second: str) -> tuple[str, str]:
    first, second = first or "Player 1", second or "Player 2"
    return first, f"{second[: MAX_NAME_LENGTH - 2]} 2" if first == second else second


def _seated(round_id: str, player_id: int | None) -> tuple[Round, Side]:
    round = rounds.find(round_id)
    if round.room_code:
        raise Forbidden("This round is played in its room.")
    return round, rounds.side_of(round, player_id)
