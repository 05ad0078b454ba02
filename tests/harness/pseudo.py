"""A made-up language that shows which text was translated, and whether longer text fits."""

import math
import re
from pathlib import Path

import allauth
import django
import polib

from scripts.translation import extracting
from tests.harness.processes import program

PSEUDO = "en-xa"
_ACCENTED = str.maketrans("aceinosuyzACEINOSUYZ", "áçéíñöšüýžÁÇÉÍÑÖŠÜÝŽ")
_KEPT = re.compile(r"(%(?:\(\w+\))?[-+#0-9.]*[a-z%]|\{[^{}]*\}|<[^<>]+>|&#?\w+;)")


def disguised(message: str) -> str:
    """Bracketed, accented and 40% longer, with its placeholders and tags as they were."""
    parts = _KEPT.split(message)
    padding = "~" * math.ceil(0.4 * len("".join(parts[::2])))
    parts[::2] = [words.translate(_ACCENTED) for words in parts[::2]]
    # In words of their own, so that a long sentence can still be wrapped.
    return f"⟦{''.join(parts)}{re.sub('(~{7})(?=~)', '~~~~~~ ', padding)}⟧"


def build(folder: Path) -> dict[str, str]:
    """Compile its catalogues, and return the settings with which a test's site offers it.

    They hold only what a translator would be given, and what Django and allauth translate.
    """
    program("xgettext")
    (target := folder / "en_XA" / "LC_MESSAGES").mkdir(parents=True, exist_ok=True)
    for domain, english in extracting.english_messages().items():
        entries = [*(_of_libraries() if domain == "django" else ()), *english]
        catalogue = polib.POFile()
        catalogue.metadata = {
            "Content-Type": "text/plain; charset=UTF-8",
            "Plural-Forms": "nplurals=2; plural=(n != 1);",
        }
        catalogue.extend({(it.msgctxt, it.msgid): _translated(it) for it in entries}.values())
        catalogue.save_as_mofile(str(target / f"{domain}.mo"))
    return {"PLUMBLINE_TEST_PSEUDO_LOCALE": str(folder)}


def _of_libraries() -> list[polib.MOEntry]:
    folders = [Path(library.__path__[0]) for library in (django, allauth)]
    paths = [path for each in folders for path in each.glob("**/locale/de/LC_MESSAGES/django.mo")]
    return [entry for path in paths for entry in polib.mofile(str(path))]


def _translated(english: polib.POEntry | polib.MOEntry) -> polib.POEntry:
    entry = polib.POEntry(msgctxt=english.msgctxt, msgid=english.msgid)
    if english.msgid_plural:
        entry.msgid_plural = english.msgid_plural
        entry.msgstr_plural = {0: disguised(english.msgid), 1: disguised(english.msgid_plural)}
    else:
        entry.msgstr = disguised(english.msgid)
    return entry
