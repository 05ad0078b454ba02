"""Pictures of the whole visit, for whoever checks a translation against its pages.

pytest runs this file only when it is named. `docs/contributors/layout.md` gives the command.
"""

import os
from pathlib import Path

import pytest

from tests.browser.whole_visit import CHAPTERS, Visit
from tests.harness import sites
from tests.harness.pseudo import PSEUDO
from tests.support.sites import QUICK

LANGUAGES = os.environ.get("SCREENSHOT_LANGUAGES", "es de zh-hans").split()
FOLDER = Path(os.environ.get("SCREENSHOT_FOLDER", ".tests_cache/screenshots"))


@pytest.fixture(scope="module")
def site(new_folder, request):
    settings = request.getfixturevalue("with_pseudo") if PSEUDO in LANGUAGES else {}
    with sites.single(new_folder(), QUICK | settings) as running:
        yield running


@pytest.mark.parametrize("chapter", CHAPTERS)
@pytest.mark.parametrize("language", LANGUAGES)
def test_take_screenshots(site, new_page, language, chapter):
    def look(page, name):
        page.screenshot(path=FOLDER / language / f"{name}.png", full_page=True)

    chapter(Visit(site, new_page, language, look))
