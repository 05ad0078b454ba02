"""Finding the English messages in the source."""

import ast
import os
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Iterator
from pathlib import Path

import polib
from django.utils.translation.template import templatize

from config import catalogues

ROOT = Path(__file__).resolve().parents[2]
LESSON_PROSE = {
    "title": "The title of a study.",
    "topic": "The heading under which a study is listed.",
    "summary": "What a study teaches.",
    "text": "Describes the position in a step of a study.",
    "task": "What the learner is asked to do.",
    "success": "Shown after the right move.",
    "otherwise": "Shown after a wrong move.",
    "wrong": "Shown after one particular wrong move.",
}
_MARKERS = re.compile(r"_|n?p?gettext(_lazy|_noop)?")
_SCRIPT_CALL = re.compile(r'\bn?p?gettext\(\s*"((?:[^"\\\n]|\\.)*)"')
_SWALLOWED = re.compile(r"# Translators.*gettext\(")


class ExtractionFailed(Exception):
    pass


def english_messages(root: Path = ROOT) -> dict[str, polib.POFile]:
    """For each domain, a catalogue without translations."""
    if not shutil.which("xgettext"):
        raise ExtractionFailed("GNU gettext is missing. scripts/install-programs installs it.")
    # In a copy, because makemessages writes a file beside each template.
    with tempfile.TemporaryDirectory() as name:
        copy = Path(name)
        (copy / "locale").mkdir()
        for source in _sources(root):
            (target := copy / source.relative_to(root)).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, target)
        found = {domain: _make_messages(copy, domain) for domain in catalogues.DOMAINS}
    _add_lessons(found["django"], root)
    return found


def overlooked(found: dict[str, polib.POFile], root: Path = ROOT) -> Iterator[str]:
    """Text that is marked where xgettext does not look, and so would stay in English."""
    known = {text for entry in found["djangojs"] for text in (entry.msgctxt, entry.msgid)}
    for source in _sources(root):
        text, name = source.read_text(encoding="utf-8"), source.relative_to(root)
        if source.suffix == ".js":
            for message in _SCRIPT_CALL.findall(text):
                if "\\" not in message and message not in known:
                    yield f"{name}: xgettext missed “{message}”. Is it inside a template literal?"
        elif source.suffix in (".html", ".txt"):
            if _SWALLOWED.search(templatize(text)):
                yield f"{name}: a comment to translators hides the text after it. End its line."
        elif source.suffix == ".py" and "gettext" in text:
            for node in ast.walk(ast.parse(text)):
                if isinstance(node, ast.JoinedStr) and any(map(_marks_text, ast.walk(node))):
                    yield f"{name}:{node.lineno}: xgettext cannot see into an f-string."


def _marks_text(node: ast.AST) -> bool:
    match node:
        case ast.Call(func=ast.Name(id=name), args=[ast.Constant(), *_]):
            return bool(_MARKERS.fullmatch(name))
    return False


def _sources(root: Path) -> Iterator[Path]:
    project = tomllib.loads((root / "pyproject.toml").read_text(encoding="utf-8"))
    for package in project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]:
        modules = (root / package).rglob("*.py")
        yield from (path for path in modules if path.parent.name != "migrations")
    for pattern in ("templates/**/*.html", "templates/**/*.txt", "static/js/**/*.js"):
        yield from root.glob(pattern)


def _make_messages(folder: Path, domain: str) -> polib.POFile:
    options = ["--all", "--keep-pot", "--add-location=file", f"--domain={domain}"]
    done = subprocess.run(
        [sys.executable, "-m", "django", "makemessages", *options],
        cwd=folder,
        env={name: it for name, it in os.environ.items() if name != "DJANGO_SETTINGS_MODULE"},
        capture_output=True,
        text=True,
    )
    if done.returncode:
        raise ExtractionFailed(done.stderr)
    print(done.stdout, end="", file=sys.stderr)  # xgettext's warnings
    template = folder / "locale" / f"{domain}.pot"
    return catalogues.read(template) if template.exists() else polib.POFile()


def _add_lessons(catalogue: polib.POFile, root: Path) -> None:
    entries = {entry.msgid: entry for entry in catalogue if not entry.msgctxt}
    for path in sorted(root.glob("studies/course/lessons/*.toml")):
        lesson = tomllib.loads(path.read_text(encoding="utf-8"))
        place = (path.relative_to(root).as_posix(), "")
        for key, text in _prose(lesson, *lesson.get("step", [])):
            if text not in entries:
                entries[text] = polib.POEntry(
                    msgid=text, comment=f"Translators: {LESSON_PROSE[key]}"
                )
                catalogue.append(entries[text])
            if place not in entries[text].occurrences:
                entries[text].occurrences.append(place)


def _prose(*tables: dict[str, object]) -> Iterator[tuple[str, str]]:
    for table in tables:
        for key, value in table.items():
            if key in LESSON_PROSE:
                texts = value.values() if isinstance(value, dict) else [value]
                yield from ((key, str(text)) for text in texts if text)
