"""Names that people type: for themselves, and for their games."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable
from functools import cache
from typing import Any

from django import forms
from django.conf import settings
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from common.stand_ins import StandIn, in_languages

MAX_NAME_LENGTH = 30
# Normalising takes time in the square of a run of accents, so longer text is refused as it is.
_MOST_TO_NORMALISE = 500
_JOINERS = "\u200c\u200d"  # some scripts and emoji need these
_UNPRINTABLE = ("Cc", "Cf", "Cs", "Zl", "Zp")
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"

# What is drawn like a letter of the reserved names: digits, Cyrillic, Greek, small capitals.
_LOOK_ALIKES = {
    "B": "8ВвЬьΒβʙßƁᏴꓐ🅱🅑",
    "O": "0ОоΟοᴏØøՕօ〇ꓳ🅾🅞",
    "T": "ТтΤτᴛŦᎢꓔ🆃🅣",
    "C": "СсϹϲᴄ",
    "M": "МмΜᴍ",
    "P": "РрΡρᴘ",
    "U": "υսᴜ",
    "E": "3ЕеΕᴇ",
    "R": "ʀг",
    "A": "АаΑαᴀ",
    "Y": "УуΥʏ",
    "L": "1ʟ",
    " ": f"_{_BLANK_LETTERS}",
}
_AS_LATIN = {ord(alike): letter for letter, alikes in _LOOK_ALIKES.items() for alike in alikes}
# The rest, once in lower case. Most typefaces draw I, l and 1 alike.
_FOLDED = str.maketrans("кнхіѕјμεικχηνζ4@5$i", "khxlsjmelkxhnzaassl")
_RESERVED = re.compile(
    r"[\W\d]*(?:(?i:b(\W*)o\1t|computer|deleted\W*player)(?![^\W\d])|BOT[A-Z][a-z])"
)


# Each says which of some likenesses are those of names that the site's owner has taken away.
RETIRED: list[Callable[[Collection[str]], set[str]]] = []
NOT_ALLOWED = _("That name is not allowed here. Choose another.")


def is_reserved(name: str) -> bool:
    """Whether it begins like the name of a bot, the computer or a deleted player.

    In the other languages only the whole name counts, since those words may begin a real one.
    """
    return bool(_RESERVED.match(_bare(name))) or likeness(name) in _translated_stand_ins()


def likeness(name: str) -> str:
    """What is left of a name without its case, accents, spacing, punctuation and look-alikes."""
    bare = _bare(unicodedata.normalize("NFKC", name).casefold()).casefold().translate(_FOLDED)
    kept = (each for each in bare if unicodedata.category(each)[0] not in "PZ")
    return "".join(kept) or bare


def retired_among(names: Iterable[str]) -> set[str]:
    """Those that nobody may take, in one query."""
    likenesses = {name: likeness(name) for name in names if name}
    retired = {each for find in RETIRED for each in find(set(likenesses.values()))}
    return {name for name, alike in likenesses.items() if alike in retired}


def is_retired(name: str) -> bool:
    return bool(name and retired_among([name]))


def _translated_stand_ins() -> frozenset[str]:
    return _likenesses_in(tuple(code for code, _name in settings.LANGUAGES))


@cache
def _likenesses_in(languages: tuple[str, ...]) -> frozenset[str]:
    codes = (StandIn.COMPUTER, StandIn.DELETED)
    return frozenset(map(likeness, in_languages(languages, codes) - {*codes}))


def _bare(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.translate(_AS_LATIN)).translate(_AS_LATIN)
    return "".join(each for each in letters if unicodedata.category(each) not in ("Mn", "Me", "Cf"))


class NameField(forms.CharField):
    default_error_messages = {
        "required": _("Enter a name."),
        "max_length": _("A name can have at most %(limit_value)d characters, not %(show_value)d."),
    }

    def __init__(self, *, max_length: int = MAX_NAME_LENGTH, **options: Any) -> None:
        super().__init__(max_length=max_length, **options)
        # The browser would cut a long name short without a word.
        del self.widget.attrs["maxlength"]

    def to_python(self, value: Any) -> str:
        name = super().to_python(value) or ""
        if len(name) > _MOST_TO_NORMALISE:
            self.run_validators(name)
        name = unicodedata.normalize("NFC", name).strip("\ufeff\u200b")
        kinds = [unicodedata.category(letter) for letter in name if letter not in _JOINERS]
        if any(kind in _UNPRINTABLE for kind in kinds):
            raise ValidationError(_("A name cannot contain control or invisible characters."))
        name = " ".join(name.split())
        return name if name.strip(f" {_JOINERS}{_BLANK_LETTERS}") else ""


class PersonNameField(NameField):
    def validate(self, value: str) -> None:
        super().validate(value)
        if is_reserved(value):
            raise ValidationError(
                _("That looks like a bot, the computer or a deleted player. Choose another name.")
            )
        if is_retired(value):
            raise ValidationError(NOT_ALLOWED)
