"""Keeping and deleting imported games. They are never announced, so no listener counts them."""

import hashlib
from collections.abc import Sequence
from datetime import timedelta
from random import Random
from typing import NamedTuple

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.text import Truncator
from django.utils.translation import gettext, ngettext

from accounts.models import Player
from common.names import MAX_NAME_LENGTH
from common.refusals import Forbidden, Refusal
from engine.rules.position import Position, Side
from engine.rules.records.game import Game
from games.models import Ending, Kind, Round
from games.play.allowances import NEW_ROUNDS
from games.values import unnamed
from games.values.conclusion import Conclusion
from games.values.terms import Terms
from studies import fair_play, reviews
from studies.models import Performance, Review
from studies.progress import performances

MOST_AT_ONCE = 200
MOST_KEPT = 2000  # by one player


class Choice(NamedTuple):
    game: Game
    side: Side | None  # the player's own


def key_of(line: Position) -> str:
    """The same for the same line, whichever squares were picked and whatever direction is next."""
    directions = (line.direction_at(ply) or "" for ply in range(line.ply))
    words = [str(line.format), *line.landed, *directions]
    return hashlib.sha256(" ".join(words).encode()).hexdigest()


def has_moves_to_judge(game: Game) -> bool:
    return game.line.ply > game.unplayed


def require_few_enough(count: int) -> None:
    if count > MOST_AT_ONCE:
        words = ngettext(
            "You chose %(count)d game. Choose at most %(most)d at a time.",
            "You chose %(count)d games. Choose at most %(most)d at a time.",
            count,
        )
        raise Refusal(words % {"count": count, "most": MOST_AT_ONCE})


@transaction.atomic
def keep(*, player: Player, choices: Sequence[Choice]) -> list[Round]:
    """The round of each game, all or none. A line that they have already is not kept again."""
    require_few_enough(len(choices))
    games = [choice.game for choice in choices]
    if not all(map(has_moves_to_judge, games)):
        raise Refusal(gettext("No move was played from this position, so none can be reviewed."))
    fair_play.require_not_playing(player, *(game.line for game in games))
    NEW_ROUNDS.spend(player.pk)
    Player.objects.select_for_update().get(pk=player.pk)  # so that two requests go in turn
    theirs, keys = Round.objects.imported_by(player), [key_of(game.line) for game in games]
    earlier = {round.line_key: round for round in theirs.filter(line_key__in=keys)}
    played = _played_here(player, games)
    kept: dict[str, Round] = {}
    new: list[Round] = []
    for key, choice in zip(keys, choices, strict=True):
        if key in kept:
            continue
        if round := played.get((key, choice.game.white, choice.game.black)):
            kept[key] = round
        elif round := earlier.get(key):
            kept[key] = _corrected(round, choice)
        else:
            kept[key] = _as_round(player, key, choice)
            new.append(kept[key])
    _store(player, new)
    return [kept[key] for key in keys]


def require_theirs(round: Round, player: Player | None) -> None:
    if not (player and round.is_imported_by(player)):
        raise Forbidden(gettext("Only the person who imported a game can delete it."))


def delete(*, round: Round, player: Player | None) -> None:
    """Its review, its share of the player's progress and its puzzles go with it."""
    require_theirs(round, player)
    round.delete()


def _played_here(player: Player, games: Sequence[Game]) -> dict[tuple[str, str, str], Round]:
    """By line and names. Such a round counts for their progress already, and must not twice."""
    finished = Round.objects.played_by(player).exclude(kind=Kind.DEVICE).exclude(ending="")
    alike = finished.filter(format__in={str(game.line.format) for game in games})
    named = alike.filter(
        white_name__in={game.white for game in games},
        black_name__in={game.black for game in games},
    )
    # The round of a card's member reaches the analysis board without its names.
    members = Player.objects.members()
    nameless = alike.filter(Q(white__in=members) | Q(black__in=members))
    candidates = [(round, (round.white_name, round.black_name)) for round in named]
    if any(not (game.white or game.black) for game in games):
        candidates += [(round, ("", "")) for round in nameless]
    lengths = {game.line.ply for game in games}
    return {
        (key_of(round.position), *names): round
        for round, names in candidates
        if len(round.moves) in lengths
    }


def _as_round(player: Player, key: str, choice: Choice) -> Round:
    line = choice.game.line.as_seen().with_next_direction(Random())
    round = Round(
        kind=Kind.IMPORTED,
        owner=player,
        line_key=key,
        gravity=line.format.gravity,
        white_name=unnamed.COLOURS[0],
        black_name=unnamed.COLOURS[1],
        moves=list(line.moves),
        move_times=[0] * line.ply,
        directions=list(line.directions),
    )
    ending = Ending.LINE if line.winning_line else Ending.FULL_BOARD
    round.terms = Terms(line.format)
    round.conclusion = Conclusion(ending if line.result else Ending.UNFINISHED, line.result)
    _describe(round, choice)
    return round


def _describe(round: Round, choice: Choice) -> None:
    """The latest answer stands, but a record that says less takes nothing away."""
    game = choice.game
    round.owner_side = choice.side or ""
    round.given_moves = max(round.given_moves, game.unplayed)
    round.guessed_moves = max(round.guessed_moves, game.guessed)
    round.result = game.line.result or game.result or round.result
    round.white_name = Truncator(game.white).chars(MAX_NAME_LENGTH) or round.white_name
    round.black_name = Truncator(game.black).chars(MAX_NAME_LENGTH) or round.black_name


def _corrected(round: Round, choice: Choice) -> Round:
    judged_as = (round.owner_side, round.given_moves)
    _describe(round, choice)
    round.save()
    if judged_as != (round.owner_side, round.given_moves):
        Performance.objects.filter(round=round).delete()
        if (review := reviews.so_far(round)).judged == len(round.moves):
            performances.record(review=review)
    return round


def _store(player: Player, new: list[Round]) -> None:
    if new and Round.objects.imported_by(player).count() + len(new) > MOST_KEPT:
        words = ngettext(
            "You can keep %(most)d imported game. Delete some to make room.",
            "You can keep %(most)d imported games. Delete some to make room.",
            MOST_KEPT,
        )
        raise Refusal(words % {"most": MOST_KEPT})
    now = timezone.now()
    for place, round in enumerate(new):  # a file's later games count as the more recent
        round.started_at = round.changed_at = now + timedelta(microseconds=place)
    Round.objects.bulk_create(new)
    Review.objects.bulk_create(Review(round=round, is_queued=True) for round in new)
    reviews.work_through_queue(player.pk)
