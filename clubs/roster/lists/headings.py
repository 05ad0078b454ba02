"""What a column's heading says about the names under it, whatever its reader's language."""

import re
import unicodedata
from collections.abc import Sequence
from enum import Enum
from itertools import product

Columns = tuple[int, ...]  # those that make up a name, with the given name first

_LONGEST_HEADING = 60
_WHO = (
    "(?:student|pupil|child|children|member|player|learner|participant|eleve"
    "|(?:schuler|teilnehmer|spieler)(?:in|innen)?|mitglied(?:er)?"
    "|alumn(?:o|a|oa|osa|ado)|estudiante|participante|jugador(?:a|es)?"
    "|[学學][生员員]|[选選]手|[队隊][员員])s?"
)
_WHOSE = f"(?:{_WHO})?(?:legal|preferred)?"
_OF_WHOM = f"(?:(?:del|dela|des|der){_WHO})?"


class Heading(Enum):
    """Each is a pattern for a heading's letters and digits, without their case and accents."""

    FIRST = (
        f"{_WHOSE}(?:first|(?:first|fore|given|christian|vor|ruf)name|vornamen|prenom|voornaam"
        f"|forna[vm]n|imie|nombredepila|primernombre|名){_OF_WHOM}"
    )
    LAST = (
        f"{_WHOSE}(?:last|(?:last|sur|family|nach|familien|zu)name|nomdefamille|cognome"
        "|(?:primer|1(?:er|o)?)apellido|apellido(?:s|1o?|paterno)?"
        f"|achternaam|e[ft]terna[vm]n|nazwisko|sobrenome|姓氏?){_OF_WHOM}"
    )
    SECOND_LAST = f"(?:(?:segundo|2(?:do|o)?)apellido|apellido(?:2o?|materno)){_OF_WHOM}"
    # Beside a first or a last name, it is the other.
    NAME = "name|namen|nom|nombre|nome|naam|na[vm]n|名字"
    FULL = (
        f"{_WHOSE}(?:(?:full|display)?name|姓名)|nameof{_WHO}|nomcomplet"
        "|(?:name|nombres?|nombrecompleto|nombres?y?apellidos?|apellidos?y?nombres?"
        "|vollstandigername|vor(?:name)?(?:und)?(?:nach|zu)name|(?:nach)?name(?:und)?vorname)"
        f"{_OF_WHOM}"
    )
    PERSON = _WHO  # which may as well be over their numbers


def heading_of(cell: str) -> Heading | None:
    if len(cell) > _LONGEST_HEADING:
        return None
    # Digits are kept, because "Pupil 1" is a name.
    letters = "".join(filter(str.isalnum, unicodedata.normalize("NFKD", cell))).casefold()
    return next((each for each in Heading if re.fullmatch(f"(?:{each.value})s?", letters)), None)


def name_columns(header: Sequence[str]) -> list[Columns]:
    """Each likeliest way to make a name. More than one means that the headings leave it open."""
    under: dict[Heading | None, list[int]] = {each: [] for each in (*Heading, None)}
    for column, cell in enumerate(header):
        under[heading_of(cell)].append(column)
    first, last, second_last, name, full, person = (under[each] for each in Heading)
    surnames = (last, second_last) if second_last else (last,)
    by_preference = (
        *((first, *surnames), (full, *surnames), (full,), (first, name), (name, *surnames)),
        *((name,), (first,), (person,)),
    )
    return next((list(product(*parts)) for parts in by_preference if all(parts)), [])
