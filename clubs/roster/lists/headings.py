"""What a column's heading says about the names under it."""

import re
import unicodedata
from collections.abc import Sequence
from enum import Enum
from itertools import product

Columns = tuple[int, ...]  # those that make up a name, in the order of its parts

_LONGEST_HEADING = 60
_WHO = "(?:student|pupil|child|children|member|player|learner|participant|eleve|schuler|alumno)s?"
_WHOSE = f"(?:{_WHO})?(?:legal|preferred)?"


class Heading(Enum):
    """Each is a pattern for a heading's letters, without their case and accents."""

    FIRST = (
        f"{_WHOSE}(?:first|(?:first|fore|given|christian|vor)name|prenom|voornaam|forna[vm]n|imie)"
    )
    LAST = (
        f"{_WHOSE}(?:last|(?:last|sur|family|nach|familien)name|nomdefamille|apellido|cognome"
        "|achternaam|e[ft]terna[vm]n|nazwisko|sobrenome)"
    )
    NAME = "name|nom|nombre|nome|naam|na[vm]n"  # beside a first or a last name, it is the other
    FULL = f"{_WHOSE}(?:full|display)?name|nameof{_WHO}|nomcomplet|nombrecompleto"
    PERSON = _WHO  # which may as well be over their numbers


def heading_of(cell: str) -> Heading | None:
    if len(cell) > _LONGEST_HEADING or any(map(str.isdigit, cell)):  # "Pupil 1" is a name
        return None
    letters = "".join(filter(str.isalpha, unicodedata.normalize("NFKD", cell))).casefold()
    return next((each for each in Heading if re.fullmatch(f"(?:{each.value})s?", letters)), None)


def name_columns(header: Sequence[str]) -> list[Columns]:
    """Each likeliest way to make a name. More than one means that the headings leave it open."""
    under: dict[Heading | None, list[int]] = {each: [] for each in (*Heading, None)}
    for column, cell in enumerate(header):
        under[heading_of(cell)].append(column)
    first, last, name, full, person = (under[each] for each in Heading)
    by_preference = (
        *((first, last), (full, last), (full,), (first, name), (name, last)),
        *((name,), (first,), (person,)),
    )
    return next((list(product(*parts)) for parts in by_preference if all(parts)), [])
