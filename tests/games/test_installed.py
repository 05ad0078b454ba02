"""The manifest and the offline page. `tests/browser/test_offline.py` has the worker."""

import pytest

from tests.harness.pseudo import disguised
from tests.support.languages import pseudo
from tests.support.people import client_of

pytestmark = pytest.mark.django_db


def test_the_manifest_is_in_the_language_of_the_page_that_names_it(client):
    with pseudo() as code:
        theirs, english, unknown = (
            client.get(f"/site.webmanifest?language={each}", HTTP_ACCEPT_LANGUAGE="en").json()
            for each in (code, "en-gb", "nonsense")
        )
    assert (theirs["lang"], theirs["description"]) == (code, disguised(english["description"]))
    assert theirs["id"] == english["id"]
    assert unknown == english


def test_the_offline_page_is_the_same_for_everyone(client, owner):
    assert client_of(owner).get("/offline/de/").text == client.get("/offline/de/").text
    assert client.get("/offline/nonsense/").status_code == 404
