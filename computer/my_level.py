"""“My level”: for each player and format, the level that follows their results."""

from django.db.models import QuerySet
from django.dispatch import Signal

from accounts.models import Player
from computer.models import LevelResult
from engine.opponent.levels import LEVELS, Level, level_of
from engine.opponent.placement import FIRST_LEVEL, RESULTS_HEEDED, Showing, next_level
from engine.opponent.strengths import Strength
from engine.rules.formats import Format
from engine.rules.position import Result
from games.models import Round

# Sent with `result`, once a contest has counted towards a player's level.
placed = Signal()


def history(player: Player) -> QuerySet[LevelResult]:
    """Oldest first, in every format."""
    return LevelResult.objects.filter(player=player)


def current(player: Player | None, format: Format | str) -> int:
    latest = history(player).filter(format=str(format)).last() if player else None
    return latest.level if latest else FIRST_LEVEL


def level_in(round: Round) -> Level:
    """The level at which the computer plays this round."""
    return LEVELS[round.level] if round.level else level_of(Strength(round.strength))


def note_contest(*, round: Round, result: Result | None) -> None:
    """Any level counts, chosen or not, if the contest was played from the empty board."""
    if not (result and round.computer_side) or round.given_moves or round.owner is None:
        return
    points = 0.5 if result is Result.DRAW else float(result != round.computer_side)
    if points and had_help(round):
        return
    earlier = history(round.owner).filter(format=round.format).reverse()[:RESULTS_HEEDED]
    latest = LevelResult(
        player=round.owner,
        format=round.format,
        round=round,
        opponent_level=level_in(round).number,
        points=points,
    )
    _place(latest, list(earlier))
    latest.save()
    placed.send(LevelResult, result=latest)


def had_help(round: Round) -> bool:
    """A hint or an undo: in this round, or in the first round of its match."""
    first_leg = round.previous if round.leg == 2 else None
    return round.had_help or bool(first_leg and first_leg.had_help)


def _place(result: LevelResult, earlier: list[LevelResult]) -> None:
    """`earlier` is latest first."""
    showings = [Showing(each.opponent_level, each.points) for each in (result, *earlier)]
    result.level_before = earlier[0].level if earlier else FIRST_LEVEL
    result.level = next_level(result.level_before, showings)


def merge(guest: Player, account: Player) -> None:
    """Where both have a level, it becomes what all their results together would have given."""
    in_both = history(account).filter(format__in=history(guest).values("format"))
    formats = set(in_both.values_list("format", flat=True))
    history(guest).update(player=account)
    for format in formats:
        results = list(history(account).filter(format=format))
        for index, result in enumerate(results):
            _place(result, results[max(index - RESULTS_HEEDED, 0) : index][::-1])
        LevelResult.objects.bulk_update(results, ["level_before", "level"], batch_size=200)
