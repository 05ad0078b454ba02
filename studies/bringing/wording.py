"""The reader's doubts as the site puts them, with a label for each answer."""

from typing import Any

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from common.stand_ins import shown_name
from engine.rules.codes import Code
from engine.rules.columns import Reading
from engine.rules.errors import Doubt, RulesError
from engine.rules.formats import Format
from engine.rules.position import Side
from engine.rules.records import offsets, other_rules, reading
from engine.rules.records.game import Game, Rule
from games.formats import catalog
from games.formats.refusals import ReadersLanguage
from games.formats.words import side_name
from games.values import unnamed

_ANSWERED_BY_A_FORMAT = (Code.LANDS_ELSEWHERE, Code.DOES_NOT_FIT, Code.OTHER_SIZE, Code.WHICH_BOARD)

RULES = {
    Rule.RENJU: pgettext_lazy("a rule of Gomoku", "Renju"),
    Rule.EXACT_FIVE: pgettext_lazy("a rule of Gomoku", "exactly five"),
    Rule.CARO: pgettext_lazy("a rule of Gomoku", "Caro"),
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


class _WithNames(ReadersLanguage):
    def shown(self, name: str, fact: Any) -> object:
        if name == "chosen":
            return catalog.named_format(fact).name
        return RULES[fact] if name == "rule" else super().shown(name, fact)


def said(error: RulesError) -> str:
    return error.explained_in(_WithNames())


def label(doubt: Doubt, answer: str) -> str:
    if doubt.code in _ANSWERED_BY_A_FORMAT:
        game = catalog.named_format(Format.parse(answer))
        return game.name if catalog.is_preset(game.format) else game.summary
    if doubt.code is Code.WHO_STARTED:
        return _started(answer)
    if answer == other_rules.AGREED and "count" in doubt.facts:
        return gettext("List them under this site’s rule")
    return str(_LABELS[doubt.code][answer])


def advice(doubt: Doubt) -> str:
    """How to answer a question in the text itself."""
    if not doubt.answers:
        return ""
    if doubt.code is Code.WHO_STARTED:
        return _add_line(f"{doubt.answers[0]} started")
    if doubt.code is Code.LANDS_ELSEWHERE or doubt.code is Code.DOES_NOT_FIT:
        return _add_line(f"Format: {doubt.answers[-1]}")
    return gettext("Open it on the analysis board, and paste that board’s link.")


def names_in(game: Game) -> dict[str, str]:
    """By side, as they are shown. A record that names nobody has the side's name."""
    names = {Side.WHITE.value: game.white, Side.BLACK.value: game.black}
    return {
        side: unnamed.worded(shown_name(name)) or side_name(side) for side, name in names.items()
    }


def _add_line(line: str) -> str:
    # Translators: "line" is in English, as it must be typed.
    return gettext("Add a line such as “%(line)s”.") % {"line": line}


def _started(mark: str) -> str:
    if mark == Side.WHITE:
        return gettext("White started")
    if mark == Side.BLACK:
        return gettext("Black started")
    # Translators: "mark" is a side’s sign in a drawn board, such as X.
    return gettext("%(mark)s started") % {"mark": mark}
