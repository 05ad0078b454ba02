"""Which language each visitor gets."""

import asyncio
import re

import polib
import pytest
from django.db import OperationalError
from django.test import Client
from django.utils import translation

from accounts.bots.making import make_bot
from accounts.languages import speaking_to
from accounts.models import Player, User
from accounts.players import take_over
from clubs.models import Club
from common import identity
from common.names import is_reserved
from common.sockets.commits import SharedCommits
from common.sockets.database import in_database
from common.wording import listed, listed_or
from config import catalogues
from owner.models import SiteSettings
from tests.support.clubs import enrol, make_club
from tests.support.languages import disguised, pseudo
from tests.support.people import PASSWORD, client_of

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _forget_the_identity():
    yield
    identity.SOURCE.latest = identity.Identity()


@pytest.fixture
def arabic(settings, tmp_path):
    """A volunteer's language, of which only a few words are done."""
    (folder := tmp_path / "ar" / "LC_MESSAGES").mkdir(parents=True)
    for domain in catalogues.DOMAINS:
        catalogue = polib.POFile()
        catalogue.metadata = {"Content-Type": "text/plain; charset=UTF-8"}
        catalogue.append(
            polib.POEntry(msgctxt="in place of a name", msgid="Computer", msgstr="الحاسوب")
        )
        catalogue.save(folder / f"{domain}.po")
    catalogues.compile_all(tmp_path, into=tmp_path)
    settings.LOCALE_PATHS = [tmp_path]
    settings.LANGUAGES = [*settings.LANGUAGES, ("ar", "العربية")]


def reads(client, browser="", path="/about/"):
    page = client.get(path, headers={"Accept-Language": browser})
    assert f'<html lang="{page["Content-Language"]}"' in page.text
    return page["Content-Language"]


def choose(client, language, **fields):
    return client.post("/language/", {"language": language, **fields})


@pytest.mark.parametrize(
    ("browser", "language"),
    [
        ("es-MX,es;q=0.9", "es"),
        ("zh-CN", "zh-hans"),
        ("zh", "zh-hans"),
        ("zh-TW", "zh-hans"),
        ("en-US,de;q=0.8", "en-gb"),
        ("xx,de-AT;q=0.5", "de"),
        ("de;q=0", "en-gb"),
        ("*", "en-gb"),
        (";;;", "en-gb"),
    ],
)
def test_the_browser_decides_at_first(client, browser, language):
    assert reads(client, browser) == language
    assert {"Accept-Language", "Cookie"} <= {*client.get("/about/")["Vary"].split(", ")}


def test_the_owners_default_is_for_browsers_that_match_nothing_and_not_for_programs(client, owner):
    SiteSettings.objects.create(language="es")
    assert [reads(client, browser) for browser in ("xx", "", "en-US")] == ["es", "es", "en-gb"]
    assert Client().get("/api/nothing/")["Content-Language"] == "en-gb"
    _, secret = make_bot(maker=owner.user, name="Robo")
    headers = {"Authorization": f"Bearer {secret}", "Accept-Language": "de"}
    assert Client().get("/about/", headers=headers)["Content-Language"] == "en-gb"
    with speaking_to(None):
        assert translation.get_language() == "es"


def test_a_visitors_choice_makes_no_guest_and_is_kept_when_they_become_one(client):
    assert choose(client, "de", back="/about/?a=1").url == "/about/?a=1"
    assert reads(client, "es") == "de"
    assert not Player.objects.exists()
    client.post("/preferences/", {"theme": "dark"})
    assert reads(client, "es") == "de"
    assert Player.objects.get().language == "de"


def test_the_switch_refuses_an_unknown_language_and_stays_on_the_site(client):
    assert choose(client, "xx").status_code == 400
    assert choose(client, "de", back="https://elsewhere.example/").url == "/"


def test_the_switch_on_a_page_that_answered_a_form_leads_back_to_the_form(client):
    form = "http://testserver/accounts/login/?next=/"
    page = client.post("/accounts/login/", headers={"Referer": form})
    assert f'name="back" value="{form}"' in page.text


def test_a_choice_follows_an_account_to_another_device(owner):
    here, there = client_of(owner), client_of(owner)
    choose(there, "es")
    choose(here, "de")
    assert reads(there, "zh") == "de"
    assert there.get("/none/", headers={"Accept": "application/json"})["Content-Language"] == "de"


def test_a_choice_is_kept_from_sign_up_for_the_first_mail(client):
    choose(client, "de")
    fields = {"email": "new@example.org", "password1": PASSWORD, "password2": PASSWORD}
    client.post("/accounts/signup/", fields)
    user = User.objects.get()
    assert (user.mail_language, user.player.language) == ("de", "de")


def test_a_choice_made_before_signing_in_holds_in_that_browser_alone(client, owner):
    reads(at_home := client_of(owner), "es")
    choose(client, "zh-hans")  # perhaps by whoever had the tablet before
    client.post("/accounts/login/", {"login": owner.user.email, "password": PASSWORD})
    assert reads(client, "de") == "zh-hans"
    assert "_auth_user_id" in client.session
    assert User.objects.get(pk=owner.user_id).mail_language == "es"
    assert reads(at_home, "es") == "es"


def test_a_guests_choice_moves_with_their_games(guest, owner):
    guest.language = "es"
    take_over(guest=guest, account=owner)
    assert Player.objects.get(pk=owner.pk).language == "es"


@pytest.mark.parametrize("leaving", ["/accounts/afresh/", "/accounts/logout/"])
def test_the_next_person_does_not_inherit_a_choice(owner, leaving):
    choose(client := client_of(owner), "de")
    client.post(leaving)
    assert client.cookies["language"].value == ""
    assert reads(client, "es") == "es"


def test_a_choice_ends_with_the_session(guest):
    choose(client := client_of(guest), "de")
    del client.cookies["sessionid"]
    assert reads(client, "es") == "es"


def test_a_card_brings_its_clubs_language_until_the_member_chooses(client, owner):
    member, code = enrol(club := make_club(owner), "Ada")
    Club.objects.filter(pk=club.pk).update(language="es")
    choose(client, "zh-hans")  # whoever had the tablet before
    client.post("/card/", {"code": code})
    assert reads(client, "en") == "es"
    Club.objects.filter(pk=club.pk).update(language="de")
    assert reads(client, "en") == "de"
    assert Player.objects.get(pk=member.player_id).language == ""
    choose(client, "en-gb")
    assert reads(client, "es") == "en-gb"


def test_mail_is_in_the_language_last_read(owner):
    reads(client_of(owner), "zh-CN")
    with speaking_to(User.objects.get(pk=owner.user_id)):
        assert translation.get_language() == "zh-hans"


def test_a_language_that_was_removed_is_ignored(guest):
    Player.objects.filter(pk=guest.pk).update(language="xx")
    assert reads(client_of(guest), "de") == "de"


def test_error_pages_are_translated_even_without_the_database(client, monkeypatch):
    def fail():
        raise OperationalError

    with pseudo() as code:
        assert disguised("There is no page at this address.") in client.get("/none/").text
        expired = Client(enforce_csrf_checks=True).post("/language/")
        assert disguised("Not allowed") in expired.text
        client.cookies["language"] = code
        monkeypatch.setattr(identity.SOURCE, "read", fail)
        outage = client.get("/", headers={"Accept-Language": "de"})
        assert disguised("Back in a moment") in outage.text


def test_a_page_loads_only_its_own_languages_words(client, arabic, django_assert_num_queries):
    assert "/words/" not in client.get("/about/").text
    page = client.get("/about/", headers={"Accept-Language": "ar"}).text
    assert '<html lang="ar" dir="rtl"' in page
    (address,) = re.findall(r'<script defer src="(/words/.+?)"', page)
    assert page.index(address) < page.index('<script type="module"')
    with django_assert_num_queries(0):
        script = client.get(address, headers={"Accept": "*/*"})
    assert "in place of a name\\u0004Computer" in script.text
    assert "Choose a Time" not in script.text  # the admin's
    assert "immutable" in script["Cache-Control"]
    assert client.get("/words/ar.older.js")["Cache-Control"] == "no-cache"


def test_nobody_can_take_the_computers_name_in_another_language(arabic):
    assert is_reserved("الحاسوب")
    assert not is_reserved("Guest")


@pytest.mark.django_db(transaction=True)
def test_sockets_keep_their_own_languages_on_shared_threads_and_commits():
    commits, spoken = SharedCommits(), ["de", "es", "en-gb", "zh-hans"]

    async def socket(language):
        with translation.override(language):
            return {await run(translation.get_language) for run in (commits.run, in_database)}

    async def all_at_once():
        return await asyncio.gather(*map(socket, spoken))

    assert asyncio.run(all_at_once()) == [{language} for language in spoken]


def test_lists_are_joined_with_and_or_or():
    assert [listed("abc"[:size]) for size in range(4)] == ["", "a", "a and b", "a, b and c"]
    assert listed_or([1, 2]) == "1 or 2"
