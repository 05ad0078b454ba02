"""Rounds as records: exported, and summed up for a player."""

from typing import Any

from django.db.models import Case, CharField, Count, F, Q, QuerySet, Value, When
from django.utils import timezone, translation
from django.utils.translation import gettext, pgettext, pgettext_lazy

from accounts.models import Player
from common.refusals import Forbidden
from common.stand_ins import StandIn
from engine.rules import transcript
from engine.rules.formats import Format
from engine.rules.position import Result
from engine.rules.records import sgf
from engine.rules.records.tree import Tree
from games.models import Ending, Kind, Round
from games.play import matches

_OUTCOMES = {
    "won": pgettext_lazy("outcome of a round", "won"),
    "drawn": pgettext_lazy("outcome of a round", "drawn"),
    "lost": pgettext_lazy("outcome of a round", "lost"),
    "unfinished": pgettext_lazy("outcome of a round", "unfinished"),
    "aborted": pgettext_lazy("outcome of a round", "aborted"),
    "abandoned": pgettext_lazy("outcome of a round", "abandoned"),
    "match decided": pgettext_lazy("outcome of a round", "match decided"),
}


def require_released(round: Round) -> None:
    if round.is_withheld:
        raise Forbidden(
            gettext(
                "This round is rated or part of an event, and is still being played. "
                "It can be exported and analysed once it has ended."
            )
        )


def as_json(round: Round) -> dict[str, Any]:
    """Importable on the analysis board. It needs no replay, so exporting many is quick."""
    is_played_out = round.ending in (Ending.LINE, Ending.FULL_BOARD)
    shown = Format.parse(round.format).spells_shown(len(round.moves), is_played_out=is_played_out)
    imported = {"owner_side": round.owner_side or None, "guessed_moves": round.guessed_moves}
    return transcript.to_json(round.format, round.moves, round.directions[:shown]) | {
        "id": round.pk,
        "kind": round.kind,
        "strength": round.strength or None,
        "room": None,  # a code lets its holder in, so only the admin's export fills this
        "white": round.white_name,
        "black": round.black_name,
        "result": round.result or None,
        "ending": round.ending or None,
        "started": round.started_at.isoformat(timespec="seconds"),
        "move_times_ms": round.move_times,
        "given_moves": round.given_moves,
        "even_opening": round.terms.opening.is_even,
        "hints": round.hints,
        "undone": round.was_undone,
        "level": round.level,
        "clock": round.clock or None,
        "rated": round.is_rated,
        "match": round.match_id,
        "leg": round.leg or None,
        "match_result": round.match_result or None,
        **(imported if round.is_imported else {}),
    }


def with_other_leg(round: Round) -> dict[str, Any]:
    other = matches.other_leg(round)
    others = {"other_round": as_json(other)} if other and not other.is_withheld else {}
    return as_json(round) | others


def match_note(round: Round) -> str:
    if not round.leg:
        return ""
    words = gettext("Round %(leg)d of a match.")
    if round.match_result == Result.DRAW:
        words = gettext("Round %(leg)d of a match, which was tied.")
    elif round.match_result:
        words = _match_won_by(round.name_of(round.match_result))
    return words % {"leg": round.leg, "winner": round.shown_name_of(round.match_result)}


def _match_won_by(name: str) -> str:
    """Unlike a name, a stand-in may take an article."""
    match name:
        case StandIn.COMPUTER:
            return pgettext("about the computer", "Round %(leg)d of a match, which Computer won.")
        case StandIn.GUEST:
            return pgettext("about an unnamed guest", "Round %(leg)d of a match, which Guest won.")
    return gettext("Round %(leg)d of a match, which %(winner)s won.")


def as_text(round: Round) -> str:
    other = matches.other_leg(round)
    with translation.override(None):  # a record is the same whoever exports it
        ending, match = round.get_ending_display().lower(), match_note(round)
    details = {
        "White": round.white_name,
        "Black": round.black_name,
        "Date": f"{timezone.localtime(round.started_at):%Y-%m-%d}",
        "Result": round.result,
        "Ending": ending,
        "Clock": round.clock,
        "Given": str(round.given_moves or ""),
        "Guessed": str(round.guessed_moves or ""),
        "Match": match,
        "Other round": other.pk if other else "",
    }
    return transcript.to_text(round.position, details)


def as_sgf(round: Round) -> str:
    names = {"white": round.white_name, "black": round.black_name}
    comment = sgf.comment_on(given=round.given_moves, guessed=round.guessed_moves)
    return sgf.write(Tree.of(round.position), result=round.result, comment=comment, **names)


def history(player: Player) -> QuerySet[Round]:
    """The player's rounds and imported games, each with its `outcome` for them."""
    outcome = Case(
        When(ending="", then=Value("unfinished")),
        When(ending=Ending.DECIDED, then=Value("match decided")),
        When(result="", then="ending"),  # aborted or abandoned
        When(result="draw", then=Value("drawn")),
        When(kind=Kind.DEVICE, then=Value("decided")),  # they played both sides
        When(kind=Kind.IMPORTED, owner_side="", then=Value("decided")),  # or neither
        When(result=F("owner_side"), then=Value("won")),
        When(Q(result="white", white=player) | Q(result="black", black=player), then=Value("won")),
        default=Value("lost"),
        output_field=CharField(),
    )
    return Round.objects.kept_by(player).annotate(outcome=outcome)


def outcome_name(round: Any) -> str:
    """The `outcome` of a round from `history`, as a label."""
    if round.outcome == "decided":
        return gettext("white won") if round.result == Result.WHITE else gettext("black won")
    return str(_OUTCOMES.get(round.outcome) or round.get_ending_display())


def results(rounds: QuerySet[Any]) -> list[dict[str, Any]]:
    """Wins, draws and losses in `history`, by format and opponent."""
    counts = {name: Count("pk", filter=Q(outcome=name)) for name in ("won", "drawn", "lost")}
    decided = rounds.exclude(kind__in=(Kind.DEVICE, Kind.IMPORTED)).exclude(result="")
    decided = decided.annotate(unnamed_level=Case(When(strength="", then="level")))
    opponent = ("format", "strength", "unnamed_level")
    return list(decided.values(*opponent).annotate(**counts).order_by(*opponent))
