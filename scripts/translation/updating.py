"""Keeping one catalogue in step with the English messages."""

import copy
import re
from collections.abc import Iterator
from pathlib import Path

import django
import polib
from django.utils.translation import to_language

from config import catalogues
from config.languages import SHIPPED

_TWO_FORMS = "nplurals=2; plural=(n != 1);"
# Django's Spanish has a third form for whole millions, which nothing here counts.
_PLURAL_FORMS = {"es": _TWO_FORMS}
_DATES = ("POT-Creation-Date", "PO-Revision-Date")
_MOST_LISTED = 5

Key = tuple[str | None, str, str]


def update(path: Path, english: polib.POFile) -> None:
    """Keeps each translation whose English is unchanged, and guesses no other."""
    old = catalogues.read(path) if path.exists() else _empty(locale=path.parts[-3])
    known = {_key(entry): entry for entry in old if not entry.obsolete}
    new = polib.POFile(wrapwidth=79)
    new.header = old.header
    new.metadata = {name: value for name, value in old.metadata.items() if name not in _DATES}
    for entry in map(copy.deepcopy, english):
        if entry.msgid_plural:
            entry.msgstr_plural = dict.fromkeys(range(_plural_count(old)), "")
        if earlier := known.get(_key(entry)):
            entry.msgstr, entry.tcomment = earlier.msgstr, earlier.tcomment
            entry.msgstr_plural = {n: earlier.msgstr_plural.get(n, "") for n in entry.msgstr_plural}
            entry.flags += ["fuzzy"] if earlier.fuzzy else []
        new.append(entry)
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists() or path.read_text(encoding="utf-8") != str(new):
        path.write_text(str(new), encoding="utf-8", newline="\n")


def problems(path: Path, english: polib.POFile) -> Iterator[str]:
    """Layout and comments do not count, because each editor writes those in its own way."""
    if not path.exists():
        yield "It is missing. Run scripts/messages."
        return
    catalogue = catalogues.read(path)
    entries = [entry for entry in catalogue if not entry.obsolete]
    if differing := {*map(_key, entries)} ^ {*map(_key, english)}:
        texts = sorted(key[1] for key in differing)
        yield f"It is out of date. Run scripts/messages. {_some(texts)}"
    for entry in entries:
        if entry.msgid_plural and len(entry.msgstr_plural) != _plural_count(catalogue):
            yield f"“{entry.msgid}”: It needs {_plural_count(catalogue)} plural forms."
        elif not entry.fuzzy and (
            flaw := catalogues.flaw_of(entry, is_for_scripts=path.stem == "djangojs")
        ):
            yield f"“{entry.msgid}”: {flaw}"
    lacking = [entry.msgid for entry in entries if not entry.translated()]
    if lacking and to_language(path.parts[-3]) in SHIPPED:
        yield f"It has untranslated or fuzzy messages. {_some(lacking)}"


def _key(entry: polib.POEntry) -> Key:
    return entry.msgctxt, entry.msgid, entry.msgid_plural


def _some(texts: list[str]) -> str:
    return f"{len(texts)} in all, such as:" + "".join(
        f"\n    {text}" for text in texts[:_MOST_LISTED]
    )


def _plural_count(catalogue: polib.POFile) -> int:
    stated = re.search(r"nplurals\s*=\s*(\d+)", catalogue.metadata.get("Plural-Forms", ""))
    return int(stated[1]) if stated else 2


def _empty(locale: str) -> polib.POFile:
    catalogue = polib.POFile()
    catalogue.header = "docs/contributors/translating.md says how to work on this file."
    catalogue.metadata = {
        "Project-Id-Version": "Plumbline",
        "Language": locale,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": _PLURAL_FORMS.get(locale) or _djangos_plural_forms(locale),
    }
    return catalogue


def _djangos_plural_forms(locale: str) -> str:
    for name in (locale, locale.partition("_")[0]):
        path = Path(django.__file__).parent / "conf/locale" / name / "LC_MESSAGES/django.po"
        if path.exists():
            return catalogues.read(path).metadata.get("Plural-Forms", _TWO_FORMS)
    return _TWO_FORMS
