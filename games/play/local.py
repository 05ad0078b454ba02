"""Rounds with one owner: against the computer, or two people on one device."""

import secrets
from contextlib import suppress

from django.db import transaction
from django.utils.translation import gettext

from accounts.models import Player
from common.names import MAX_NAME_LENGTH
from common.refusals import Forbidden, Refusal, Stale
from common.stand_ins import StandIn
from engine.rules.position import Side
from games.formats.levels import MY_LEVEL
from games.models import Ending, Kind, Round
from games.play import rounds, strengths
from games.play.allowances import COMPUTER_MOVES, NEW_ROUNDS
from games.play.computer_seat import SEAT
from games.values import unnamed
from games.values.terms import Terms


def start(
    *,
    player: Player,
    terms: Terms,
    opponent: str,
    strength: str,
    side: str,
    level: int | None = None,
    names: tuple[str, str] = ("", ""),
    allows_help: bool = True,
) -> Round:
    """`side` is the player's: white, black or random.

    `strength` is a name, "mine" or a level's number; `level` takes its place if given.
    `names` are for two people on one device, with White's first.
    `allows_help` is for undo and hints.
    """
    NEW_ROUNDS.spend(player.pk)
    if terms.start.result:
        raise Refusal(gettext("That game is already over. Go back a move to play on."))
    round = Round(owner=player, allows_undo=allows_help, allows_hints=allows_help)
    if opponent == Kind.DEVICE:
        round.kind, round.white, round.black = Kind.DEVICE, player, player
        is_named = terms.is_match or any(names)
        round.white_name, round.black_name = _told_apart(*names) if is_named else unnamed.COLOURS
    else:
        round.is_side_random = side == "random"
        _face_computer(round, player, None if round.is_side_random else Side(side))
        strengths.choose(round, str(level or strength), terms.format)
    return rounds.begin(round, terms=terms)


@transaction.atomic
def play_again(*, round_id: str, player_id: int | None) -> Round:
    """The next round of the series. If this one is still under way, it is abandoned.

    From an earlier round, as after Back or a double click, it goes on from the series' latest.
    """
    round = rounds.find(round_id)
    if player_id is None or round.owner_id != player_id:
        raise Forbidden(gettext("Only the player whose round this is can start it again."))
    if round.is_imported:
        raise Refusal(gettext("This game was imported, so it cannot be played again here."))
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
        raise Forbidden(gettext("Moves cannot be undone in this round."))
    last_mover = side if round.computer_side else side.other
    return rounds.take_back(round=round, side=last_mover, version=version)


def resign(*, round_id: str, player_id: int | None, side: Side | None = None) -> Round:
    """With both seats, `side` says who resigns. Otherwise it is the side to move."""
    round, to_act = _seated(round_id, player_id)
    if side and side not in round.sides_of(player_id):
        raise Forbidden(gettext("You can resign only for yourself."))
    return rounds.resign(round=round, side=side or to_act)


def finish_as_draw(*, round_id: str, player_id: int | None) -> Round:
    return rounds.finish_as_draw(round=_seated(round_id, player_id)[0])


def finish_match(*, round_id: str, player_id: int | None) -> Round:
    return rounds.finish_match(round=_seated(round_id, player_id)[0])


def ask_for_hint(*, round_id: str, player_id: int | None) -> None:
    round, side = _seated(round_id, player_id)
    if not round.allows_hints:
        raise Forbidden(gettext("There are no hints in this round."))
    if round.is_over or side is not round.turn:
        raise Refusal(gettext("A hint is for your own turn."))
    SEAT.ask_for_hint(round=round, asker=player_id)


def _follow(last: Round) -> Round:
    assert last.owner
    has_names = last.kind == Kind.DEVICE and (last.white_name, last.black_name) != unnamed.COLOURS
    swaps = last.leg == 2 or bool(last.result and (last.leg or has_names))
    if last.is_side_random and not last.awaits_second_leg:
        swaps = secrets.choice((False, True))
    round = Round(
        kind=last.kind,
        owner=last.owner,
        allows_undo=last.allows_undo,
        allows_hints=last.allows_hints,
        strength=last.strength,
        level=last.level,
        is_my_level=last.is_my_level,
        is_side_random=last.is_side_random,
    )
    if last.is_my_level and not last.awaits_second_leg:
        strengths.choose(round, MY_LEVEL, last.terms.format)
    for was in Side:
        side = was.other if swaps else was
        round.seat(side, last.player_id_of(was), last.name_of(was))
        if was == last.computer_side:
            round.computer_side = side
    return rounds.begin(round, terms=last.terms, after=last, swaps_colours=swaps)


def _face_computer(round: Round, player: Player, side: Side | None) -> None:
    side = side or secrets.choice(list(Side))
    round.kind, round.computer_side = Kind.COMPUTER, side.other
    round.seat(side, player.pk, player.name)
    round.seat(side.other, None, StandIn.COMPUTER)


def _told_apart(first: str, second: str) -> tuple[str, str]:
    first, second = first or unnamed.NUMBERED[0], second or unnamed.NUMBERED[1]
    return first, f"{second[: MAX_NAME_LENGTH - 2]} 2" if first == second else second


def _seated(round_id: str, player_id: int | None) -> tuple[Round, Side]:
    round = rounds.find(round_id)
    if round.room_code:
        raise Forbidden(gettext("This round is played in its room."))
    return round, rounds.side_of(round, player_id)
