"""The reader's doubts in words, with a label for each answer."""

from typing import Any

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from common.quoting import quoted
from engine.rules.columns import Reading
from engine.rules.doubts import Code, Doubt
from engine.rules.errors import RulesError
from engine.rules.formats import Format
from engine.rules.position import Side
from engine.rules.records import offsets, other_rules, reading
from engine.rules.records.game import Rule
from games.formats import catalog

_SQUARES_NAMED = 6
_ANSWERED_BY_A_FORMAT = (Code.LANDS_ELSEWHERE, Code.DOES_NOT_FIT, Code.OTHER_SIZE, Code.WHICH_BOARD)

RULES = {
    Rule.RENJU: _("Renju"),
    Rule.EXACT_FIVE: _("exactly five"),
    Rule.CARO: _("Caro"),
}
_SIDES = {Side.WHITE.value: _("White"), Side.BLACK.value: _("Black")}
_SENTENCES = {
    Code.LANDS_ELSEWHERE: _(
        "Which game is this? In %(chosen)s, the move %(move)s would land on %(landed)s."
    ),
    Code.DOES_NOT_FIT: _(
        "Which game is this? Move %(ply)d, %(move)s, cannot be played in %(chosen)s."
    ),
    Code.OTHER_SIZE: _(
        "Which game is this? The drawing is %(width)d×%(height)d, "
        "which is not the size of %(chosen)s."
    ),
    Code.WHICH_BOARD: _("Which board is this opening for? It does not suit %(chosen)s."),
    Code.COUNTED_FROM: _("Where are these pairs of numbers counted from?"),
    Code.DIGITS: _("These digits can be read in more than one way. Which is meant?"),
    Code.LINES: _("This does not read as one game. Is it %(count)d separate games?"),
    Code.WHO_STARTED: _("Who started? Both sides have the same number of pieces."),
    Code.OTHER_RULE: _(
        "This record names the rule “%(rule)s”, and at move %(ply)d that makes a difference. "
        "Here any five or more in a row win and no move is forbidden, so the winner may change."
    ),
    Code.UNEVEN: _(
        "The counts are uneven: %(mark)s has %(more)d pieces, and the other side has %(fewer)d. "
        "The sides take turns, so they can differ by one at most."
    ),
    Code.WRONG_TURN: _("It cannot be the turn of %(mark)s, who already has one piece more."),
    Code.TWO_WINNERS: _(
        "There are two winners: both sides have a line, and a game ends at the first."
    ),
    Code.PLAYED_ON: _(
        "Play went on after a win: the line through %(squares)s "
        "cannot have been made by the last move."
    ),
    Code.NO_ORDER: _(
        "No order of moves gives this position. With the sides taking turns, "
        "some piece would have nothing to rest on."
    ),
    Code.GAVE_UP: _(
        "The search for an order of moves reached its limit, so the position may be impossible. "
        "Check the pieces, or bring the moves themselves."
    ),
    Code.RAGGED: _(
        "The drawing’s row %(line)s is not like the others. "
        "Each row needs one mark for every square, with a dot for an empty one."
    ),
    Code.NO_SUCH_SIZE: _(
        "The drawing is %(width)d×%(height)d, and each side must be from %(least)d to %(most)d."
    ),
    Code.MARKS: _(
        "The drawing has these marks: %(marks)s. "
        "Use one for each side, such as X and O, and a dot for an empty square."
    ),
    Code.BOARD_LENGTH: _(
        "That board has %(count)d squares, which is not the size of %(chosen)s. "
        "Choose its format, or check that all of it was copied."
    ),
    Code.BOARD_VALUE: _("That board holds %(value)s, where each square must be 0, 1 or 2."),
    Code.HEADER: _(
        "The header does not say which square each column is. It must name a1 to g6, each once."
    ),
    Code.OTHER_TITLE: _(
        "The text says %(title)s, which does not suit %(chosen)s. "
        "Add a line that names its format, such as “Format: 9x7-5-down”."
    ),
    Code.OTHER_GAME: _(
        "The text names %(title)s, which has other rules than any game here. "
        "If it is not a record of that game, take the name out."
    ),
    Code.OTHER_MOVES: _(
        "The moves %(moves)s do not give the position that is drawn. Paste one or the other."
    ),
    Code.LATE_SET_UP: _(
        "This SGF adds or removes stones after play has begun, which no order of moves can do."
    ),
    Code.CHARSET: _("This SGF is in the character set %(charset)s, which is not known here."),
    Code.GARBLED: _(
        "A name or a comment in this SGF was garbled by its character set, and may hide a move. "
        "Choose the file itself instead of pasting it."
    ),
    Code.NOT_TEXT: _("That file is not text. Save the game as text, SGF, JSON or PSQ."),
    Code.TOO_LONG: _("That is too long: the limit is %(limit)s characters for all the games."),
    Code.TOO_MANY: _("That holds %(count)d games, and the limit is %(limit)s. Split the file."),
}
_LABELS: dict[Code, dict[str, Any]] = {
    Code.COUNTED_FROM: {
        offsets.CENTRE: _("From the centre"),
        offsets.FROM_0: _("From 0,0 at the top left"),
        offsets.FROM_1: _("From 1,1 at the top left"),
    },
    Code.DIGITS: {
        Reading.ALL_PLAYED: _("Every digit is a move of one game"),
        Reading.LAST_IS_A_SCORE: _("The last number is a solver’s score"),
        Reading.FROM_ZERO: _("The columns are counted from 0"),
        Reading.NUMBERED: _("1, 2 and so on number the moves"),
        Reading.COLUMN_AND_ROW: _("Each pair is a column and a row"),
    },
    Code.LINES: {
        reading.EACH_LINE: _("Yes, list them"),
        reading.ALL_LINES: _("No, it is one game"),
    },
    Code.OTHER_RULE: {
        other_rules.AGREED: _("Open it under this site’s rule"),
        other_rules.LEFT_OUT: _("Leave those games out"),
    },
}


def said(error: RulesError) -> str:
    if not isinstance(error, Doubt):
        return error.explained
    facts = {name: _worded(name, fact) for name, fact in error.facts.items()}
    return _sentence(error) % facts


def label(doubt: Doubt, answer: str) -> str:
    if doubt.code in _ANSWERED_BY_A_FORMAT:
        game = catalog.named_format(Format.parse(answer))
        return game.name if catalog.is_preset(game.format) else game.summary
    if doubt.code is Code.WHO_STARTED:
        return gettext("%(mark)s started") % {"mark": _worded("mark", answer)}
    if answer == other_rules.AGREED and "count" in doubt.facts:
        return gettext("List them under this site’s rule")
    return str(_LABELS[doubt.code][answer])


def advice(doubt: Doubt) -> str:
    """How to answer a question in the text itself."""
    if not doubt.answers:
        return ""
    if doubt.code is Code.WHO_STARTED:
        words = gettext("Add a line such as “%(mark)s started”.")
        return words % {"mark": doubt.answers[0]}
    if doubt.code is Code.LANDS_ELSEWHERE or doubt.code is Code.DOES_NOT_FIT:
        return gettext("Add a line such as “Format: %(format)s”.") % {"format": doubt.answers[-1]}
    return gettext("Open it on the analysis board, and paste that board’s link.")


def _sentence(doubt: Doubt) -> str:
    facts: dict[str, Any] = doubt.facts
    match doubt.code:
        case Code.FLOATING:
            return ngettext(
                "The piece on %(squares)s is floating: under this gravity, nothing holds it there.",
                "The pieces on %(squares)s are floating: under this gravity, nothing holds them.",
                len(facts["squares"]),
            )
        case Code.OTHER_RULE if "count" in facts:
            return ngettext(
                "%(count)d game names another rule, “%(rule)s”, under which its winner may change.",
                "%(count)d games name another rule, such as “%(rule)s”, "
                "under which their winners may change.",
                facts["count"],
            )
        case Code.WHO_STARTED if len(doubt.answers) == 1:
            return gettext(
                "Who started? Both sides have the same number of pieces, and only one of them "
                "can have. If it was the other, a piece is missing or misplaced."
            )
        case Code.DIGITS if doubt.answers == (Reading.FROM_ZERO,):
            return gettext("There is no column 0 here. Are the columns counted from 0?")
    return str(_SENTENCES[doubt.code])


def _worded(name: str, fact: Any) -> object:
    match name:
        case "chosen":
            return catalog.named_format(fact).name
        case "mark":
            return _SIDES.get(fact, fact)
        case "rule":
            return RULES[fact]
        case "squares" | "marks":
            return ", ".join([*fact[:_SQUARES_NAMED], *("…" * (len(fact) > _SQUARES_NAMED))])
        case "line" | "moves" | "charset" | "value" | "title":
            return quoted(fact, 40)
        case "limit":
            return f"{fact:,}"
    return fact
