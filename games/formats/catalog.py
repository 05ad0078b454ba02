"""Formats as people meet them: their names, addresses and rules in words."""

from dataclasses import dataclass

from django.http import QueryDict
from django.urls import reverse
from django.utils.http import urlencode
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from common.refusals import NotFound
from engine.rules.errors import FormatError
from engine.rules.formats import FOUR_IN_A_ROW, PAIRS, THREES, Format
from engine.rules.gravity import Gravity
from games.formats.known_results import known_result
from games.models import SavedGame

_NUMBERS = dict(enumerate(("Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten"), 3))
# By target: the shorter side from which White has room to force a win.
_ROOM_TO_WIN_WITHOUT_GRAVITY = {3: 4, 4: 6, 5: 13}
_ROOM_TO_WIN_IN_PAIRS = {3: 5, 4: 6, 5: 7, 6: 8}  # where White opens every spell
_MEASURED_LOPSIDED = {Format.parse("9x7-5-down"), Format.parse("8x7-4-up")}


@dataclass(frozen=True)
class NamedFormat:
    format: Format
    name: str
    blurb: str = ""

    @property
    def url(self) -> str:
        return url_of(self.format)

    @property
    def has_own_name(self) -> bool:
        """Whether somebody chose the name."""
        return self.name != named_format(self.format).name

    @property
    def query(self) -> QueryDict:
        """The name travels in the address, so a link outlives its sender's list of games."""
        return QueryDict(urlencode({"name": self.name}) if self.has_own_name else "")

    @property
    def shared_url(self) -> str:
        return f"{self.url}?{self.query.urlencode()}" if self.has_own_name else self.url

    @property
    def summary(self) -> str:
        format = self.format
        gravity = f"{format.gravity} in threes" if format.spell == THREES else format.gravity
        return f"{format.width}×{format.height} · {format.target} to win · gravity {gravity}"

    @property
    def rules(self) -> list[str]:
        return rules_of(self.format)

    @property
    def is_lopsided(self) -> bool:
        """Whether starting is known to be so large an advantage that a match is fairer."""
        format, known = self.format, known_result(self.format)
        if known and (known.is_quick_win or not known.plies):
            return known.is_quick_win
        if format.gravity.is_fixed or format.spell == THREES:
            return format in _MEASURED_LOPSIDED
        room = _ROOM_TO_WIN_IN_PAIRS if format.gravity.turns else _ROOM_TO_WIN_WITHOUT_GRAVITY
        return format.target in room and min(format.width, format.height) >= room[format.target]


PRESETS = [
    NamedFormat(Format.parse(format), name, blurb)
    for format, name, blurb in (
        ("7x6-4-down", "Four in a Row", "The classic. Drop discs and line up four."),
        ("10x10-5-clockwise-3", "Pinwheel", "Gravity spins, and you take turns to lead."),
        ("9x10-5-anticlockwise-3", "Waltz", "One, two, three, turn. It circles the other way."),
        ("10x10-5-random-3", "Weathervane", "Three moves, then the wind changes. Which way next?"),
        ("3x3-3-off", "Tic-tac-toe", "Three in a row, anywhere you like."),
        ("15x15-5-off", "Gomoku", "Five in a row on a wide open board."),
        ("9x7-5-down", "Long Drop", "A bigger rack and a longer line."),
        ("8x7-4-up", "Balloons", "Pieces float to the ceiling."),
        ("8x7-4-left", "Westerly", "Pieces blow in from the right."),
        ("8x8-4-right", "Bookends", "Pieces pack against the right wall."),
        ("8x8-6-clockwise", "Carousel", "Gravity turns after every pair of moves."),
        ("9x9-6-anticlockwise", "Whirlpool", "It turns the other way, with more room."),
        ("8x8-6-random", "Gyroscope", "Four directions, shuffled. Count what is left."),
    )
]
CLOSE_GAMES = [game for game in PRESETS if game.format.spell == THREES]
# More Games leads with these, which differ as much as three games can.
FIRST_GAMES = [game for game in PRESETS if game.name in {"Pinwheel", "Gomoku", "Westerly"}]
# No longer offered, but old links and records still go by these names.
_RETIRED = [NamedFormat(Format.parse("7x8-4-right"), "Bookshelf")]
_PRESET_OF = {game.format: game for game in (*PRESETS, *_RETIRED)}

GRAVITY_BLURBS = {
    Gravity.OFF: "A piece stays where you put it.",
    Gravity.UP: "Pieces rise to the top of a column.",
    Gravity.DOWN: "Pieces fall to the foot of a column.",
    Gravity.LEFT: "Pieces slide to the left end of a row.",
    Gravity.RIGHT: "Pieces slide to the right end of a row.",
    Gravity.CLOCKWISE: "Gravity keeps turning: down, left, up, right.",
    Gravity.ANTICLOCKWISE: "Gravity keeps turning: down, right, up, left.",
    Gravity.RANDOM: "Gravity keeps changing, in a secret shuffled order.",
}
_SPELLS = {
    PAIRS: _("Each direction lasts for a pair of moves: White’s, then Black’s."),
    THREES: _("Each direction lasts for three moves, so White and Black take turns to open one."),
}


def format_at(text: str) -> Format:
    """The format that an address names."""
    try:
        return Format.parse(text)
    except FormatError as error:
        raise NotFound(f"There is no such game. {error}") from None


def url_of(format: Format) -> str:
    return reverse("four_in_a_row") if format == FOUR_IN_A_ROW else reverse("format", args=[format])


def is_preset(format: Format) -> bool:
    return format in _PRESET_OF


def named_format(format: Format, player: Player | None = None) -> NamedFormat:
    """Under the player's own name for it, if they have saved one."""
    if player and (saved := SavedGame.objects.filter(player=player, format=format).first()):
        return NamedFormat(format, saved.name)
    if format in _PRESET_OF:
        return _PRESET_OF[format]
    return NamedFormat(format, f"{_NUMBERS[format.target]} on {format.width}×{format.height}")


def rules_of(format: Format) -> list[str]:
    gravity, target = format.gravity, _NUMBERS[format.target].lower()
    if gravity is Gravity.OFF:
        placing = ["Pick any empty square, and your piece stays there."]
    elif gravity.is_fixed:
        lane = "column" if gravity in (Gravity.UP, Gravity.DOWN) else "row"
        placing = [
            f"Pick a {lane}. Your piece travels {gravity} until the edge or a piece stops it."
        ]
    else:
        placing = [
            "Pick any empty square. Your piece slides from there, the way the arrows point, until "
            "the edge or a piece stops it. Placed pieces never move again.",
            f"{GRAVITY_BLURBS[gravity]} {_SPELLS[format.spell]}",
        ]
    if gravity is Gravity.RANDOM:
        placing.append(
            "Each cycle uses all four directions once, and never opens with the "
            "direction that closed the cycle before."
        )
    return [
        f"White starts, on a board {format.width} wide and {format.height} high.",
        *placing,
        f"The first to line up {target} or more, {_slants(format)}, wins. A full board is a draw.",
    ]


def _slants(format: Format) -> str:
    if format.target > format.height:
        return "in a row"
    return "in a column" if format.target > format.width else "in a row, a column or a diagonal"
