"""The translations in `locale/`: which there are, and compiling them without GNU gettext.

The wheel's build uses this too, so it imports neither Django nor the rest of the project.
"""

import os
import re
import warnings
from collections import Counter
from pathlib import Path

import polib

DOMAINS = ("django", "djangojs")
_PLACEHOLDER = re.compile(r"%\(\w+\)[-+#0-9.]*[a-z]|\{\w*(?::[^{}]*)?\}")
_UNNAMED = re.compile(r"%(?!\()(?:[-+#0-9.]*[a-z])?")
_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")


class BrokenCatalogue(Exception):
    pass


def locales_in(folder: Path, suffix: str = "po") -> list[str]:
    return sorted(path.parts[-3] for path in folder.glob(f"*/LC_MESSAGES/django.{suffix}"))


def read(path: Path) -> polib.POFile:
    try:
        return polib.pofile(path.read_text(encoding="utf-8-sig"), encoding="utf-8", wrapwidth=79)
    except (OSError, ValueError) as error:
        raise BrokenCatalogue(f"{path} cannot be read. {error}") from None


def compile_all(folder: Path, into: Path) -> None:
    """A compiled catalogue is given its source's date, and is made again if the two differ."""
    for source in folder.glob("*/LC_MESSAGES/*.po"):
        target = into / source.relative_to(folder).with_suffix(".mo")
        written = source.stat().st_mtime_ns
        if not target.exists() or target.stat().st_mtime_ns != written:
            target.parent.mkdir(parents=True, exist_ok=True)
            draft = target.with_suffix(f".{os.getpid()}.mo")  # several processes may start at once
            draft.write_bytes(_compiled(source))
            os.utime(draft, ns=(written, written))
            draft.replace(target)


def _compiled(source: Path) -> bytes:
    catalogue = read(source)
    for entry in catalogue.translated_entries():
        if flaw := flaw_of(entry, is_for_scripts=source.stem == "djangojs"):
            # It could break the page that shows it.
            warnings.warn(f"{source}: “{entry.msgid}” stays in English. {flaw}", stacklevel=1)
            entry.flags.append("fuzzy")
    return catalogue.to_binary()


def flaw_of(entry: polib.POEntry, *, is_for_scripts: bool = False) -> str:
    """How a translation differs from its English in placeholders or tags, if it does."""
    english = [entry.msgid, entry.msgid_plural or entry.msgid]
    names = [set(_PLACEHOLDER.findall(text)) for text in english]
    forms = list(entry.msgstr_plural.values()) or [entry.msgstr]
    allowed = names[0] | names[1]
    # A form that is only ever used for one number may spell it out, so it may lack the count.
    required = names[0] & names[1]
    is_formatted = not is_for_scripts and ("python-format" in entry.flags or "%(" in english[1])
    for form in filter(None, forms):
        found = set(_PLACEHOLDER.findall(form))
        if unknown := found - allowed:
            return f"The English has no {', '.join(sorted(unknown))}."
        may_lack = 1 if len(forms) > 1 and form != forms[-1] else 0
        if len(lacking := (required if may_lack else names[1]) - found) > may_lack:
            return f"It lacks {', '.join(sorted(lacking))}."
        if is_formatted and _unnamed(form) not in map(_unnamed, english):
            return "Its % signs differ. A percent sign is written %%."
        if _tags(form) not in map(_tags, english):
            return "Its HTML tags differ."
    return ""


def _unnamed(text: str) -> list[str]:
    return _UNNAMED.findall(text.replace("%%", ""))


def _tags(text: str) -> Counter[str]:
    return Counter(_TAG.findall(text))
