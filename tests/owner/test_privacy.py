"""The privacy page cannot go stale: whatever is added must be disclosed, or these fail."""

import ast
import re
from importlib import import_module

from django.apps import apps
from django.conf import settings as site_settings
from django.test import Client
from django.utils.html import escape

from accounts.models import Player, User
from common import disclosures
from common.disclosures import About, BrowserStorage, Cookie, Kept
from tests.harness.sites import ROOT
from tests.support.people import PASSWORD, client_of


def disclosed(kind):
    return [each for each in disclosures.everything() if type(each) is kind]


def models_that_lead_to_a_player():
    found = {Player, User}
    while more := {
        model
        for model in set(apps.get_models()) - found
        for field in (*model._meta.fields, *model._meta.many_to_many)
        if field.related_model in found or field.attname in ("player_id", "user_id")
    }:
        found |= more
    return found


def test_every_model_that_leads_to_a_player_is_disclosed():
    covered = {model for each in disclosed(Kept) for model in each.models}
    assert sorted(model._meta.label for model in models_that_lead_to_a_player() - covered) == []


def cookies_set_in(path):
    for node in ast.walk(ast.parse(path.read_text())):
        if getattr(getattr(node, "func", None), "attr", "") in ("set_cookie", "set_signed_cookie"):
            module = import_module(".".join(path.relative_to(ROOT).with_suffix("").parts))
            name = node.args[0]
            yield getattr(name, "value", None) or vars(module).get(name.id, path.name)


def scripts():
    return [path.read_text() for path in (ROOT / "static" / "js").rglob("*.js")]


def test_every_cookie_in_the_source_is_disclosed():
    ours = [ROOT / app for app in site_settings.INSTALLED_APPS if (ROOT / app).is_dir()]
    sources = [path for app in ours for path in app.rglob("*.py") if "_cookie(" in path.read_text()]
    names = {name for path in sources for name in cookies_set_in(path)}
    names |= {name for text in scripts() for name in re.findall(r"\.cookie = .([^=]*)", text)}
    # Those modules name their cookies in variables, and the next test meets them.
    assert names - {each.name for each in disclosed(Cookie)} == {"browsers.py", "languages.py"}


def test_every_cookie_that_a_visit_sets_is_disclosed(owner):
    client = client_of(Player.objects.create(guest_name="Gus"))
    client.get("/accounts/login/")
    client.post("/accounts/afresh/", {"next": "/"})
    client.post("/accounts/login/", {"login": owner.user.email, "password": PASSWORD})
    client.post("/language/", {"language": "en-gb"})
    client.post("/accounts/bots/", {"name": "Robo"})
    assert {*client.cookies} | {"zone"} == {each.name for each in disclosed(Cookie)}


def keys_stored_by(text):
    for key in re.findall(r"(?:\.setItem|caches\.open)\(\s*((?:[^,()]|\([^()]*\))+)[,)]", text):
        constant = re.search(rf"const {re.escape(key)} = (.+);", text)
        key = constant[1] if constant else key.replace("addressOf(form)", "/${")
        yield re.sub(r"\$\{.*", "…", key.strip('"`'))


def test_every_key_in_the_browsers_storage_is_disclosed():
    keys = {key for text in scripts() for key in keys_stored_by(text)}
    the_admins = {"theme", "django.admin.…"}
    assert keys | the_admins == {each.name for each in disclosed(BrowserStorage)}
    assert not any(re.search(r"indexedDB|cookieStore", text) for text in scripts())


def test_the_page_shows_all_that_is_disclosed_and_the_way_out(anyone):
    player, client = anyone
    text = client.get("/privacy/").text
    for each in disclosures.everything():
        words = [value for value in vars(each).values() if isinstance(value, str)]
        assert all(escape(part) in text for part in words)
    assert client.get("/accounts/export/").json()["name"] == player.name
    assert 'href="/accounts/export/"' in text
    assert ('href="/accounts/delete/"' in text) != player.is_member


def test_guests_accounts_and_members_each_have_lines_of_their_own():
    for who in About:
        assert any(who in each.about and each.about != About.PLAYER for each in disclosed(Kept))


def test_the_page_follows_the_settings_in_force(settings):
    before = Client().get("/privacy/").text
    settings.SECONDS = settings.SECONDS | {"closed_report": 5 * 86400, "challenge": 5400}
    settings.HAS_PUBLIC_PAGES = settings.MAIL_IS_LOCAL = False
    settings.EMAIL_HOST = "smtp.school.example"
    after = Client().get("/privacy/").text
    for words in ("5 days after", "1\xa0hour, 30\xa0minutes", "no leaderboard", "smtp.school"):
        assert (words in before, words in after) == (False, True)


def test_who_you_are_comes_before_what_you_did(client):
    sections = [things for _heading, things in client.get("/privacy/").context["sections"]]
    assert [things[0].about for things in sections[:3]] == list(About)


def test_the_admin_links_to_it_too(staff_client):
    assert 'href="/privacy/"' in staff_client.get("/admin/").text
