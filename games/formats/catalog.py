"""Formats as people meet them: under a name, at an address."""

from dataclasses import dataclass

from django.http import QueryDict
from django.urls import reverse
from django.utils import translation
from django.utils.http import urlencode
from django.utils.translation import gettext

from accounts.models import Player
from common.refusals import NotFound
from engine.rules.errors import FormatError
from engine.rules.formats import FOUR_IN_A_ROW, THREES, Format
from games.formats import descriptions, names, refusals
from games.formats.known_results import known_result
from games.models import SavedGame

# By target: the shorter side from which White has room to force a win.
_ROOM_TO_WIN_WITHOUT_GRAVITY = {3: 4, 4: 6, 5: 13}
_ROOM_TO_WIN_IN_PAIRS = {3: 5, 4: 6, 5: 7, 6: 8}  # where White opens every spell
_MEASURED_LOPSIDED = {Format.parse("9x7-5-down"), Format.parse("8x7-4-up")}


@dataclass(frozen=True)
class NamedFormat:
    """It holds no language: the site's own words are looked up as they are read."""

    format: Format
    own_name: str = ""

    @property
    def name(self) -> str:
        return self.own_name or names.usual_name(self.format)

    @property
    def blurb(self) -> str:
        return "" if self.own_name else names.blurb_of(self.format)

    @property
    def url(self) -> str:
        return url_of(self.format)

    @property
    def has_own_name(self) -> bool:
        """Whether somebody chose the name. The answer is the same for every reader."""
        if not self.own_name:
            return False
        with translation.override(None):
            return self.own_name != names.usual_name(self.format)

    @property
    def query(self) -> QueryDict:
        """The name travels in the address, so a link outlives its sender's list of games."""
        return QueryDict(urlencode({"name": self.name}) if self.has_own_name else "")

    @property
    def shared_url(self) -> str:
        return f"{self.url}?{self.query.urlencode()}" if self.has_own_name else self.url

    @property
    def summary(self) -> str:
        return descriptions.summary_of(self.format)

    @property
    def rules(self) -> list[str]:
        return descriptions.rules_of(self.format)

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


PRESETS = [NamedFormat(format) for format in names.OFFERED]
CLOSE_GAMES = [game for game in PRESETS if game.format.spell == THREES]
# More Games leads with these, which differ as much as three games can.
FIRST_GAMES = [
    NamedFormat(Format.parse(format))
    for format in ("10x10-5-clockwise-3", "15x15-5-off", "8x7-4-left")
]


def format_at(text: str) -> Format:
    """The format that an address names."""
    try:
        return Format.parse(text)
    except FormatError as error:
        words = gettext("There is no such game.")
        raise NotFound(f"{words} {refusals.worded(error)}") from None


def url_of(format: Format) -> str:
    return reverse("four_in_a_row") if format == FOUR_IN_A_ROW else reverse("format", args=[format])


def is_preset(format: Format) -> bool:
    return format in names.PRESET_WORDS


def named_format(format: Format, player: Player | None = None) -> NamedFormat:
    """Under the player's own name for it, if they have saved one."""
    if player and (saved := SavedGame.objects.filter(player=player, format=format).first()):
        return NamedFormat(format, saved.name)
    return NamedFormat(format)
