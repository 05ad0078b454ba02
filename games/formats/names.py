"""What the site calls a format that nobody has named: a preset's name, or its target and size."""

from django.utils.translation import gettext_lazy, pgettext_lazy

from engine.rules.formats import Format
from games.formats.descriptions import size_of

# Each preset's name, and its blurb.
OFFERED = {
    Format.parse("7x6-4-down"): (
        # Translators: Use the generic name of the game, never a brand’s.
        pgettext_lazy("name of a game", "Four in a Row"),
        gettext_lazy("The classic. Drop discs and line up four."),
    ),
    Format.parse("10x10-5-clockwise-3"): (
        pgettext_lazy("name of a game", "Pinwheel"),
        gettext_lazy("Gravity spins, and you take turns to lead."),
    ),
    Format.parse("9x10-5-anticlockwise-3"): (
        pgettext_lazy("name of a game", "Waltz"),
        gettext_lazy("One, two, three, turn. It circles the other way."),
    ),
    Format.parse("10x10-5-random-3"): (
        pgettext_lazy("name of a game", "Weathervane"),
        gettext_lazy("Three moves, then the wind changes. Which way next?"),
    ),
    Format.parse("3x3-3-off"): (
        pgettext_lazy("name of a game", "Tic-tac-toe"),
        gettext_lazy("Three in a row, anywhere you like."),
    ),
    Format.parse("15x15-5-off"): (
        pgettext_lazy("name of a game", "Gomoku"),
        gettext_lazy("Five in a row on a wide open board."),
    ),
    Format.parse("10x9-5-down"): (
        pgettext_lazy("name of a game", "Rainfall"),
        gettext_lazy("A bigger rack and a longer line."),
    ),
    Format.parse("10x6-4-up"): (
        pgettext_lazy("name of a game", "Bubbles"),
        gettext_lazy("Pieces float to the ceiling."),
    ),
    Format.parse("8x7-4-left"): (
        pgettext_lazy("name of a game", "Westerly"),
        gettext_lazy("Pieces blow in from the right."),
    ),
    Format.parse("9x12-5-right"): (
        pgettext_lazy("name of a game", "Library"),
        gettext_lazy("Pieces pack against the right wall."),
    ),
    Format.parse("8x8-6-clockwise"): (
        pgettext_lazy("name of a game", "Carousel"),
        gettext_lazy("Gravity turns after every pair of moves."),
    ),
    Format.parse("9x9-6-anticlockwise"): (
        pgettext_lazy("name of a game", "Whirlpool"),
        gettext_lazy("It turns the other way, with more room."),
    ),
    Format.parse("8x8-6-random"): (
        pgettext_lazy("name of a game", "Gyroscope"),
        gettext_lazy("Four directions, shuffled. Count what is left."),
    ),
}
# No longer offered, but old links and records still go by these names.
_RETIRED = {
    Format.parse("9x7-5-down"): (pgettext_lazy("name of a game", "Long Drop"), ""),
    Format.parse("8x7-4-up"): (pgettext_lazy("name of a game", "Balloons"), ""),
    Format.parse("8x8-4-right"): (pgettext_lazy("name of a game", "Bookends"), ""),
    Format.parse("7x8-4-right"): (pgettext_lazy("name of a game", "Bookshelf"), ""),
}
PRESET_WORDS = {**OFFERED, **_RETIRED}

_BY_TARGET = {
    # Translators: Three in a line, on a board whose size is such as "9×7".
    3: pgettext_lazy("name of a game", "Three on %(size)s"),
    # Translators: Four in a line, on a board whose size is such as "9×7".
    4: pgettext_lazy("name of a game", "Four on %(size)s"),
    # Translators: Five in a line, on a board whose size is such as "9×7".
    5: pgettext_lazy("name of a game", "Five on %(size)s"),
    # Translators: Six in a line, on a board whose size is such as "9×7".
    6: pgettext_lazy("name of a game", "Six on %(size)s"),
    # Translators: Seven in a line, on a board whose size is such as "9×7".
    7: pgettext_lazy("name of a game", "Seven on %(size)s"),
    # Translators: Eight in a line, on a board whose size is such as "9×7".
    8: pgettext_lazy("name of a game", "Eight on %(size)s"),
    # Translators: Nine in a line, on a board whose size is such as "9×7".
    9: pgettext_lazy("name of a game", "Nine on %(size)s"),
    # Translators: Ten in a line, on a board whose size is such as "9×7".
    10: pgettext_lazy("name of a game", "Ten on %(size)s"),
}


def usual_name(format: Format) -> str:
    if format in PRESET_WORDS:
        return str(PRESET_WORDS[format][0])
    return str(_BY_TARGET[format.target]) % {"size": size_of(format)}


def blurb_of(format: Format) -> str:
    return str(PRESET_WORDS[format][1]) if format in PRESET_WORDS else ""
