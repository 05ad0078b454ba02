"""Extracting, checking and compiling translations, in a small project of the test's own."""

import gettext
import tomllib

import polib
import pytest
from django.core.exceptions import ImproperlyConfigured

from config import catalogues, languages
from scripts.translation import extracting, updating
from scripts.translation.__main__ import run
from tests.harness.processes import program
from tests.harness.pseudo import disguised

SOURCES = {
    "pyproject.toml": '[tool.hatch.build.targets.wheel]\npackages = ["games"]',
    "games/words.py": 'ngettext("%(n)d move", "%(n)d moves", n)\npgettext("result", "Draw")',
    "templates/page.html": '{% translate "Home" %}',
    "static/js/page.js": 'gettext("Link copied.");',
    "studies/course/lessons/a.toml": (
        'title = "Forks"\n[[step]]\nmoves = "d1"\ntask = "Win."\nwrong = { c1 = "Close." }'
    ),
}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    program("xgettext")
    root = tmp_path_factory.mktemp("project")
    for name, text in SOURCES.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    return root


@pytest.fixture(scope="module")
def english(project):
    return extracting.english_messages(project)["django"]


def written(folder, locale, english, **translations):
    updating.update(path := folder / locale / "LC_MESSAGES" / "django.po", english)
    catalogue = catalogues.read(path)
    for message, translation in translations.items():
        catalogue.find(message).msgstr = translation
    catalogue.save(path)
    return path


def test_one_command_adds_a_language_with_every_kind_of_text(project):
    assert run(project, ["pl"], is_check=False) == []
    folder = project / "locale" / "pl" / "LC_MESSAGES"
    pages, scripts = (catalogues.read(folder / f"{each}.po") for each in catalogues.DOMAINS)
    assert {it.msgid for it in pages} == {"%(n)d move", "Draw", "Home", "Forks", "Win.", "Close."}
    assert [it.msgid for it in scripts] == ["Link copied."]
    assert pages.find("Home").occurrences == [("templates/page.html", "")]
    assert len(pages.find("%(n)d move").msgstr_plural) == 4
    assert ("pl", "Polski") in languages.prepare(project / "locale", is_compiled=False)


def test_every_text_in_a_real_lesson_is_extracted_or_is_notation():
    notation = {"format", "step", "moves", "answers", "then", "claims", "directions"}
    for path in extracting.ROOT.glob("studies/course/lessons/*.toml"):
        lesson = tomllib.loads(path.read_text())
        keys = {key for table in (lesson, *lesson["step"]) for key in table}
        assert keys - notation - {"rows_from_top"} <= extracting.LESSON_PROSE.keys()


def test_text_that_xgettext_cannot_see_is_reported(tmp_path):
    (tmp_path / "games").mkdir()
    (tmp_path / "static" / "js").mkdir(parents=True)
    (tmp_path / "pyproject.toml").write_text(SOURCES["pyproject.toml"])
    (tmp_path / "games" / "a.py").write_text("""f"{gettext('Draw')}!" """)
    (tmp_path / "static" / "js" / "a.js").write_text('`${gettext("Draw")}!`;')
    (tmp_path / "templates").mkdir()
    (tmp_path / "templates" / "a.txt").write_text(
        '{% comment %}Translators: a result.{% endcomment %}{% translate "Draw" %}\n'
    )
    assert len(list(extracting.overlooked({"djangojs": []}, tmp_path))) == 3


def test_an_update_keeps_translations_and_changes_nothing_the_second_time(tmp_path, english):
    path = written(tmp_path, "fr", english, Home="Accueil", Forks="Fourchettes")
    fewer = [entry for entry in english if entry.msgid != "Forks"]
    assert "out of date" in next(updating.problems(path, fewer))
    updating.update(path, fewer)
    first = path.read_text()
    assert "Accueil" in first
    assert "Fourchettes" not in first
    updating.update(path, fewer)
    assert path.read_text() == first


def test_only_a_shipped_language_must_be_complete(tmp_path, english):
    assert list(updating.problems(written(tmp_path, "fr", english), english)) == []
    (problem,) = updating.problems(written(tmp_path, "de", english), english)
    assert "untranslated" in problem


@pytest.mark.parametrize(
    ("message", "translation", "flaw"),
    [
        ("%(name)s won", "Ganó %(name)s", ""),
        ("%(name)s won", "Ganó %(nombre)s", "has no %(nombre)s"),
        ("%(name)s won", "Ganó", "lacks %(name)s"),
        ("%(share)d%% won", "Ganó el %(share)d %", "% signs"),
        ("%(share)d%% won", "Ganó el %(share)d %%", ""),
        ("{square} wins", "Gana {casilla}", "has no {casilla}"),
        ('<a href="%(url)s">Home</a>', '<a href="%(url)s">Inicio', "tags"),
        ("Home", "<b>Inicio</b>", "tags"),
    ],
)
def test_placeholders_and_tags_must_match(message, translation, flaw):
    found = catalogues.flaw_of(polib.POEntry(msgid=message, msgstr=translation))
    assert flaw in found
    assert bool(found) == bool(flaw)


@pytest.mark.parametrize(
    ("forms", "is_sound"),
    [(["ein Zug", "%(n)d Züge"], True), (["%(n)d Zug", "Züge"], False), (["步"], False)],
)
def test_a_singular_may_spell_out_its_number(forms, is_sound):
    entry = polib.POEntry(
        msgid="%(n)d move", msgid_plural="%(n)d moves", msgstr_plural=dict(enumerate(forms))
    )
    assert (not catalogues.flaw_of(entry)) == is_sound


def test_a_correction_takes_effect_at_the_next_start_and_a_flaw_stays_english(tmp_path, english):
    def home():
        languages.prepare(tmp_path, is_compiled=False)
        with (tmp_path / "fr" / "LC_MESSAGES" / "django.mo").open("rb") as compiled:
            return gettext.GNUTranslations(compiled).gettext("Home")

    written(tmp_path, "fr", english, Home="Maison")
    assert home() == "Maison"
    written(tmp_path, "fr", english, Home="Accueil")
    assert home() == "Accueil"
    written(tmp_path, "fr", english, Home="Accueil %(x)s")
    with pytest.warns(UserWarning, match="stays in English"):
        assert home() == "Home"


def test_a_catalogue_that_cannot_be_read_is_named(tmp_path, english):
    written(tmp_path, "fr", english).write_text("msgid\nnonsense\n")
    with pytest.raises(ImproperlyConfigured, match=r"fr/LC_MESSAGES/django\.po cannot be read"):
        languages.prepare(tmp_path, is_compiled=False)


def test_the_pseudo_language_keeps_placeholders_and_tags():
    message = '<a class="on">%(name)s</a> is on {square}'
    assert disguised(message) == '⟦<a class="on">%(name)s</a> íš öñ {square}~~~⟧'
