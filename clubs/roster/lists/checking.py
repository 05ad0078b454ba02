"""What adding a list would do: who is new, who is there already, and what cannot be a name."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import count

from django.core.exceptions import ValidationError
from django.utils.translation import gettext

from clubs.models import Member
from clubs.roster.lists.reading import Entry
from common import names
from common.names import MAX_NAME_LENGTH, NameField

_AS_LISTED = NameField(max_length=100)
# A title, a total or a date. Each is shown, and can be ticked after all.
_NOTE = re.compile(
    r"^#|^sep=|[:：@]|\d{4}|\d[./-]\d"
    r"|^(?:total|sum|count|summe|(?:ins)?gesamt|anzahl)\b|^(?:合计|总计|共计?\s*\d)|名单$",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Candidate:
    line: int
    listed_as: str
    name: str = ""  # as the site would show it; blank if it cannot be added
    namesakes: int = 0  # in the club when the list was checked
    is_new: bool = False
    remark: str = ""

    @property
    def tick(self) -> str:
        return f"{self.namesakes}:{self.listed_as}"


class Roll:
    """The names that a club has, as they were listed and as they are shown."""

    def __init__(self, members: Iterable[Member]) -> None:
        self._listed: Counter[str] = Counter()
        self._shown: set[str] = set()
        for member in members:
            self._listed.update({key_of(member.listed_as), key_of(member.name)})
            self._shown.add(key_of(member.name))

    def namesakes(self, listed_as: str) -> int:
        return self._listed[key_of(listed_as)]

    def name_for(self, listed_as: str) -> str:
        """One that fits, and by which clubmates can tell them from a namesake."""
        numbered = (_fitted(listed_as, f" ({number})") for number in count(2))
        name = _fitted(listed_as)
        while key_of(name) in self._shown:
            name = next(numbered)
        return name

    def reserve(self, name: str) -> None:
        self._shown.add(key_of(name))


def key_of(name: str) -> str:
    """The same for a name that was typed in another case, or with another apostrophe."""
    return unicodedata.normalize("NFKC", re.sub("[’‘ʼ´`]", "'", name)).casefold()


def check(entries: Sequence[Entry], roll: Roll) -> list[Candidate]:
    """The first of a name in the list is the club's first of that name, and so on."""
    candidates = []
    seen: Counter[str] = Counter()
    for entry, (listed_as, problem) in zip(entries, vet([e.text for e in entries]), strict=True):
        if problem:
            candidates.append(Candidate(entry.line, entry.text[:100], remark=problem))
            continue
        seen[key_of(listed_as)] += 1
        namesakes, name = roll.namesakes(listed_as), listed_as
        doubt = _doubt_about(entry, is_there=seen[key_of(listed_as)] <= namesakes)
        if not doubt:
            roll.reserve(name := roll.name_for(listed_as))
        remark = doubt or _why_changed(listed_as, name) or _what_is_missing(entry)
        candidates.append(Candidate(entry.line, listed_as, name, namesakes, not doubt, remark))
    return candidates


def vet(texts: Sequence[str]) -> list[tuple[str, str]]:
    """Each as a tidy name, with what is wrong with it if anything is."""
    tidied = list(map(_tidied, texts))
    retired = names.retired_among(each for name, _ in tidied for each in (name, _fitted(name)))
    return [(name, problem or _why_forbidden(name, retired)) for name, problem in tidied]


def _tidied(text: str) -> tuple[str, str]:
    try:
        return _AS_LISTED.clean(text), ""
    except ValidationError as error:
        return "", error.messages[0]


def _why_forbidden(name: str, retired: Collection[str]) -> str:
    if names.is_reserved(name):
        return gettext("That looks like a bot, the computer or a deleted player.")
    return str(names.NOT_ALLOWED) if name in retired or _fitted(name) in retired else ""


def _doubt_about(entry: Entry, *, is_there: bool) -> str:
    if is_there:
        return gettext("Already a member. Tick it only for another child of this name.")
    if entry.overflows:
        return gettext("This row has more cells than the header, so the name may be cut.")
    if _NOTE.search(entry.text):
        return gettext("This looks like a note, not a name.")
    return ""


def _why_changed(listed_as: str, name: str) -> str:
    if name != _fitted(listed_as):
        return gettext("Numbered, because another member has this name.")
    if name != listed_as:
        text = gettext("Shortened from “%(name)s”, because a name has at most %(most)d characters.")
        return text % {"name": listed_as, "most": MAX_NAME_LENGTH}
    return ""


def _what_is_missing(entry: Entry) -> str:
    return gettext("The first or last name is empty in this row.") if entry.lacks_a_part else ""


def _fitted(name: str, ending: str = "") -> str:
    """Later words become initials until it fits."""
    room, words = MAX_NAME_LENGTH - len(ending), name.split()
    for place in reversed(range(1, len(words))):
        if len(" ".join(words)) > room:
            words[place] = min(words[place], f"{words[place][0]}.", key=len)
    return " ".join(words)[:room].rstrip() + ending
