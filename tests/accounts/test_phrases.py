"""The libraries' messages are listed in our source, so they must follow the libraries' wording."""

import re
from pathlib import Path

import allauth
import django

from accounts.signin import phrases
from tests.harness.sites import ROOT


def catalogues(package, domain):
    paths = Path(package.__file__).parent.glob(f"**/locale/en/LC_MESSAGES/{domain}.po")
    return "".join(path.read_text().replace('"\n"', "").replace('\\"', '"') for path in paths)


def test_each_borrowed_phrase_is_still_one_that_a_library_says():
    theirs = catalogues(allauth, "django") + catalogues(django, "django")
    ours = [*phrases.FORMS, *phrases.MESSAGES, *phrases.ADMIN]
    assert [each for each in ours if f'msgid "{each}"' not in theirs] == []


def test_so_is_each_of_the_admins_scripts():
    ours = re.findall(r"gettext\(.(.+).\);", (ROOT / "static/js/admin-phrases.js").read_text())
    theirs = catalogues(django, "djangojs")
    assert ours
    assert [each for each in ours if f'msgid "{each}"' not in theirs] == []
