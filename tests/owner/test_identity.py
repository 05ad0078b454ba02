from datetime import UTC, date, datetime
from email import message_from_bytes, policy
from unittest import mock

import pytest
import time_machine
from django.db import OperationalError
from django.test import Client
from django.utils.html import escape

from common import identity
from owner.models import SiteSettings
from tests.accounts.test_signup import sign_up
from tests.support.contests import account, beat
from tests.support.people import client_of, start_round
from tests.support.rooms import Table

NAME = 'Zoë’s <b>"Club"</b>, {{ 7 }} %(x)s'
NOTICE = "<script>Closed</script> on Friday"
LATE_IN_UTC = datetime(2030, 6, 1, 23, 30, tzinfo=UTC)


def test_every_page_has_the_name_the_notice_and_the_footer(set_up, anyone):
    player, client = anyone
    assert set_up(name=NAME, notice=NOTICE) == {}
    round = start_round(player).get_absolute_url()
    for path in ("/", "/four-in-a-row/", round, "/about/", "/privacy/", "/rules/", "/nowhere/"):
        text = client.get(path).text
        assert f" · {escape(NAME)}</title>" in text
        assert f'og:site_name" content="{escape(NAME)}"' in text
        assert text.count(escape(NOTICE)) == 1
        assert 'href="/about/"' in text
        assert 'href="/privacy/"' in text
        assert not any(raw in text for raw in ("Plumbline", NAME, NOTICE))


def test_only_staff_can_change_the_settings(anyone):
    player, client = anyone
    client.post("/admin/owner/sitesettings/1/change/", {"name": "Mine", "sign_ups": "anyone"})
    assert SiteSettings.objects.exists() == bool(player.user and player.user.is_staff)


def test_the_admin_and_the_manifest_have_the_name(set_up, staff_client):
    set_up(name=NAME, notice=NOTICE)
    page = staff_client.get("/admin/owner/report/").text
    assert f"{escape(NAME)} admin</title>" in page
    assert escape(NOTICE) in page
    assert Client().get("/site.webmanifest").json()["name"] == NAME


def test_the_welcome_and_the_owners_paragraphs_stay_text(set_up, client):
    set_up(welcome="Hello <i>all", about="One <u>\n\nTwo", privacy="Ask <u>", contact="a@b.example")
    assert client.get("/").text.count("Hello &lt;i&gt;all") == 3  # also for searches and previews
    about = client.get("/about/").text
    assert "<p>One &lt;u&gt;</p>\n\n<p>Two</p>" in about
    assert 'href="mailto:a@b.example"' in about
    assert "<p>Ask &lt;u&gt;</p>" in client.get("/privacy/").text


def test_pages_that_cannot_use_the_database_keep_the_name(set_up, client):
    set_up(name="Oak Lane")
    assert "Oak Lane</title>" in client.get("/", HTTP_HOST="elsewhere.example").text
    with mock.patch.object(identity.SOURCE, "read", side_effect=OperationalError):
        page = client.get("/about/")
        assert (page.status_code, "Oak Lane</title>" in page.text) == (503, True)
        assert client.get("/healthz").status_code == 200
    with mock.patch("owner.pages.door.notice", side_effect=ZeroDivisionError):
        page = Client(raise_request_exception=False).get("/about/")
        assert (page.status_code, "Oak Lane</title>" in page.text) == (500, True)


def test_mail_has_the_name_as_text(set_up, client, mailoutbox):
    set_up(name=NAME, contact="head@school.example")
    sign_up(client)
    mail = message_from_bytes(mailoutbox[0].message().as_bytes(), policy=policy.default)
    assert mail["Subject"].lstrip() == f"[{NAME}] Confirm your email address"
    assert [each.display_name for each in mail["From"].addresses] == [NAME]
    assert mail["Reply-To"] == "head@school.example"
    assert f"\n{NAME}\nhead@school.example" in mail.get_content()


@pytest.mark.parametrize(
    "fields",
    [
        {"name": "A\nBcc: x@y.example"},
        {"name": "=?utf-8?q?x?="},
        {"name": " "},
        {"name": "x" * 41},
        {"contact": "a@b.example\nBcc: x@y.example"},
        {"time_zone": "../../etc/passwd"},
    ],
)
def test_a_setting_that_would_not_stay_text_is_refused(set_up, fields):
    assert list(set_up(**fields)) == list(fields)


@time_machine.travel(LATE_IN_UTC, tick=False)
def test_the_time_zone_governs_shown_times_and_the_day():
    client = client_of(ann := account("Ann"))
    client.cookies["zone"] = "America/New_York"
    replay = beat(ann, account("Bob")).get_absolute_url()
    assert 'data-zone="America/New_York"' in client.get("/").text
    assert identity.today() == date(2030, 6, 1)
    earlier_puzzle = client.get("/puzzles/daily/").url

    SiteSettings.objects.create(time_zone="Pacific/Auckland")
    assert "2030-06-02T11:30" in client.get(replay, follow=True).text
    assert identity.today() == date(2030, 6, 2)
    assert client.get("/puzzles/daily/").url != earlier_puzzle


@time_machine.travel(LATE_IN_UTC, tick=False)
def test_mail_gives_times_in_the_sites_zone(mailoutbox):
    SiteSettings.objects.create(time_zone="Pacific/Auckland")
    Table(account("Ann"), account("Bob"), clock="3d").play("a1")
    assert "11:30 NZST" in mailoutbox[-1].body
