"""A format in words: its summary and its rules."""

from django.utils.translation import gettext, gettext_lazy, ngettext, pgettext_lazy

from common.wording import as_paragraph
from engine.rules.formats import PAIRS, THREES, Format
from engine.rules.gravity import Gravity

GRAVITY_BLURBS = {
    Gravity.OFF: gettext_lazy("A piece stays where you put it."),
    Gravity.UP: gettext_lazy("Pieces rise to the top of a column."),
    Gravity.DOWN: gettext_lazy("Pieces fall to the foot of a column."),
    Gravity.LEFT: gettext_lazy("Pieces slide to the left end of a row."),
    Gravity.RIGHT: gettext_lazy("Pieces slide to the right end of a row."),
    Gravity.CLOCKWISE: gettext_lazy("Gravity keeps turning: down, left, up, right."),
    Gravity.ANTICLOCKWISE: gettext_lazy("Gravity keeps turning: down, right, up, left."),
    Gravity.RANDOM: gettext_lazy("Gravity keeps changing, in a secret shuffled order."),
}
GRAVITY_TITLES = {
    Gravity.OFF: pgettext_lazy("name of an icon", "Gravity off"),
    Gravity.UP: pgettext_lazy("name of an icon", "Gravity up"),
    Gravity.DOWN: pgettext_lazy("name of an icon", "Gravity down"),
    Gravity.LEFT: pgettext_lazy("name of an icon", "Gravity left"),
    Gravity.RIGHT: pgettext_lazy("name of an icon", "Gravity right"),
    Gravity.CLOCKWISE: pgettext_lazy("name of an icon", "Gravity clockwise"),
    Gravity.ANTICLOCKWISE: pgettext_lazy("name of an icon", "Gravity anticlockwise"),
    Gravity.RANDOM: pgettext_lazy("name of an icon", "Gravity random"),
}
_GRAVITY_IN_SUMMARY = {
    (Gravity.OFF, PAIRS): pgettext_lazy("summary of a game", "gravity off"),
    (Gravity.UP, PAIRS): pgettext_lazy("summary of a game", "gravity up"),
    (Gravity.DOWN, PAIRS): pgettext_lazy("summary of a game", "gravity down"),
    (Gravity.LEFT, PAIRS): pgettext_lazy("summary of a game", "gravity left"),
    (Gravity.RIGHT, PAIRS): pgettext_lazy("summary of a game", "gravity right"),
    (Gravity.CLOCKWISE, PAIRS): pgettext_lazy("summary of a game", "gravity clockwise"),
    (Gravity.ANTICLOCKWISE, PAIRS): pgettext_lazy("summary of a game", "gravity anticlockwise"),
    (Gravity.RANDOM, PAIRS): pgettext_lazy("summary of a game", "gravity random"),
    # Translators: Each direction lasts for three moves.
    (Gravity.CLOCKWISE, THREES): pgettext_lazy("summary of a game", "gravity clockwise in threes"),
    # Translators: Each direction lasts for three moves.
    (Gravity.ANTICLOCKWISE, THREES): pgettext_lazy(
        "summary of a game", "gravity anticlockwise in threes"
    ),
    # Translators: Each direction lasts for three moves.
    (Gravity.RANDOM, THREES): pgettext_lazy("summary of a game", "gravity random in threes"),
}
_PLACING = {
    Gravity.OFF: gettext_lazy("Pick any empty square, and your piece stays there."),
    Gravity.UP: gettext_lazy(
        "Pick a column. Your piece travels up until the edge or a piece stops it."
    ),
    Gravity.DOWN: gettext_lazy(
        "Pick a column. Your piece travels down until the edge or a piece stops it."
    ),
    Gravity.LEFT: gettext_lazy(
        "Pick a row. Your piece travels left until the edge or a piece stops it."
    ),
    Gravity.RIGHT: gettext_lazy(
        "Pick a row. Your piece travels right until the edge or a piece stops it."
    ),
}
_SPELLS = {
    PAIRS: gettext_lazy("Each direction lasts for a pair of moves: White’s, then Black’s."),
    THREES: gettext_lazy(
        "Each direction lasts for three moves, so White and Black take turns to open one."
    ),
}
_TARGETS = {
    3: pgettext_lazy("how many to line up", "three"),
    4: pgettext_lazy("how many to line up", "four"),
    5: pgettext_lazy("how many to line up", "five"),
    6: pgettext_lazy("how many to line up", "six"),
    7: pgettext_lazy("how many to line up", "seven"),
    8: pgettext_lazy("how many to line up", "eight"),
    9: pgettext_lazy("how many to line up", "nine"),
    10: pgettext_lazy("how many to line up", "ten"),
}


def size_of(format: Format) -> str:
    return f"{format.width}×{format.height}"


def summary_of(format: Format) -> str:
    # Translators: How many pieces in a line win, as in "7×6 · 4 to win · gravity down".
    target = ngettext("%(target)d to win", "%(target)d to win", format.target)
    gravity = _GRAVITY_IN_SUMMARY[format.gravity, format.spell]
    return " · ".join((size_of(format), target % {"target": format.target}, str(gravity)))


def rules_of(format: Format) -> list[str]:
    start = gettext("White starts, on a board %(width)d wide and %(height)d high.")
    return [
        start % {"width": format.width, "height": format.height},
        *_placing(format),
        _winning(format) % {"target": _TARGETS[format.target]},
    ]


def _placing(format: Format) -> list[str]:
    gravity = format.gravity
    if not gravity.turns:
        return [str(_PLACING[gravity])]
    rules = [
        gettext(
            "Pick any empty square. Your piece slides from there, the way the arrows point, until "
            "the edge or a piece stops it. Placed pieces never move again."
        ),
        as_paragraph(GRAVITY_BLURBS[gravity], _SPELLS[format.spell]),
    ]
    if gravity is Gravity.RANDOM:
        rules.append(
            gettext(
                "Each cycle uses all four directions once, and never opens with the "
                "direction that closed the cycle before."
            )
        )
    return rules


def _winning(format: Format) -> str:
    if format.target > format.height:
        # Translators: "target" is a number as a word, from "three" to "ten". A row is horizontal.
        return gettext(
            "The first to line up %(target)s or more, in a row, wins. A full board is a draw."
        )
    if format.target > format.width:
        # Translators: "target" is a number as a word, from "three" to "ten".
        return gettext(
            "The first to line up %(target)s or more, in a column, wins. A full board is a draw."
        )
    # Translators: "target" is a number as a word, from "three" to "ten".
    return gettext(
        "The first to line up %(target)s or more, in a row, a column or a diagonal, wins. "
        "A full board is a draw."
    )
