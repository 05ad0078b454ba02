import re
import threading
from datetime import UTC, datetime, timedelta

import pytest
from aiosmtpd.controller import Controller
from django.contrib import admin
from django.contrib.auth.models import Group, Permission
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.models import User
from accounts.players import player_of
from benchmarks import history
from common.models import Mail
from games.models import Kind, Round
from hosting.backups import automatic
from owner.models import Report, SiteSettings
from owner.overview import usage
from tests.harness.processes import free_port
from tests.support.clubs import add_member, card_client, make_club
from tests.support.people import PASSWORD, client_of

pytestmark = pytest.mark.usefixtures("workers")


def findings(client):
    """Each one's state and words, by its code."""
    card = r'data-finding="(\w+)" data-state="(\w+)">.*?<p>(.*?)</p>'
    found = re.findall(card, client.get("/admin/").text, re.DOTALL)
    return {code: f"{state}: {text}".replace("\xa0", " ") for code, state, text in found}


def staff_with(*permissions):
    user = User.objects.create_user(f"{len(permissions)}@example.org", PASSWORD, is_staff=True)
    user.user_permissions.set(Permission.objects.filter(codename__in=permissions))
    return client_of(player_of(user))


def add_round(at, format="7x6-4-down", kind=Kind.ROOM, **seats):
    Round.objects.create(format=format, kind=kind, started_at=at, **seats)


def test_a_new_site_is_well_and_unused(staff_client):
    found = findings(staff_client)
    assert [*found] == ["reports", "mail", "backups", "disks", "workers"]
    assert found["reports"] == "well: No report is open."
    assert found["mail"].startswith("attention: SMTP_URL is not set")
    assert found["backups"].startswith("well: There is none yet")
    assert found["disks"] == "well: 50.0 GB of 100.0 GB is free."
    page = staff_client.get("/admin/").text
    assert "Nobody has played" in page
    assert "/admin/auth/" not in page
    assert re.findall("<caption>(.*)</caption>", page) == ["Your site", "People", "Play"]
    for model in admin.site._registry:
        assert f'"/admin/{model._meta.app_label}/{model._meta.model_name}/"' in page


def test_no_guest_member_account_or_coach_gets_in(owner, guest, mailoutbox):
    automatic.keep_up(lambda draft: draft.write_bytes(b"secrets"))
    account = player_of(User.objects.create_user("ann@example.org", PASSWORD))
    member = card_client(add_member(make_club(coach=owner), "Ada"))
    for client in (client_of(guest), member, client_of(account), client_of(owner)):
        for path in ("/admin/", "/admin/backup/", "/admin/test-mail/"):
            for answer in (client.get(path), client.post(path, {"password": PASSWORD})):
                assert (answer.status_code, answer["Location"]) == (
                    302,
                    f"/admin/login/?next={path}",
                )
    assert mailoutbox == []


def test_open_reports_are_counted(staff_client, guest):
    for closed_at in (None, None, timezone.now()):
        Report.objects.create(player=guest, closed_at=closed_at)
    assert findings(staff_client)["reports"] == "attention: 2 reports are open."


def test_whatever_is_wrong_is_named(staff_client, workers, disk, clock):
    automatic.keep_up(lambda draft: draft.write_bytes(bytes(2048)))
    clock.shift(3 * 3600)
    assert findings(staff_client)["backups"] == (
        "well: The last backup was made 3 hours ago. 1 is kept, using 2.0 KB."
    )
    clock.shift(86400)
    assert re.fullmatch("trouble: .* The next is overdue.", findings(staff_client)["backups"])

    disk.free = 2**20
    automatic.keep_up()
    workers -= {"moves", "beat"}
    Mail.objects.create(recipient="a@example.org", failures=1, error="550 <b>No</b> such user")
    found = findings(staff_client)
    assert "The last try failed: it would leave less than 200 MB free" in found["backups"]
    assert found["disks"].startswith("trouble: 1.0 MB of 100.0 GB is free. Make room")
    assert found["mail"] == (
        "attention: 1 mail failed. The latest answer was: 550 &lt;b&gt;No&lt;/b&gt; such user"
    )
    assert [code for code, text in found.items() if " is down" in text] == ["moves", "beat"]


def test_staff_see_and_do_only_what_their_permissions_allow(owner):
    add_round(timezone.now(), white=owner)
    bare, mailer = staff_with(), staff_with("view_mail", "view_round", "view_report")
    assert [*findings(bare)] == ["workers"]
    assert "Is it used?" not in bare.get("/admin/").text
    assert bare.post("/admin/test-mail/").status_code == 403
    assert [*findings(mailer)] == ["reports", "mail", "workers"]
    assert "Players by day" in mailer.get("/admin/").text
    everything = staff_with(*Permission.objects.values_list("codename", flat=True))
    assert everything.post("/admin/backup/", {"password": PASSWORD}).status_code == 403


def test_days_are_the_sites_and_imported_rounds_never_count(owner, guest, outsider, clock):
    SiteSettings.objects.create(time_zone="Pacific/Auckland")
    midnight = datetime(2026, 4, 5, 12, tzinfo=UTC)  # after a day of 25 hours
    clock.move_to(midnight + timedelta(hours=1))
    add_round(midnight, white=owner, black=guest)
    add_round(midnight, white=guest, black=owner)
    add_round(midnight, "3x3-3-off", Kind.COMPUTER, black=outsider)
    add_round(midnight - timedelta(seconds=1), "3x3-3-off", Kind.DEVICE, white=guest, black=guest)
    add_round(midnight - timedelta(hours=25), white=guest)
    add_round(midnight - timedelta(days=31), "9x7-5-down", white=owner)
    add_round(midnight, "15x15-5-off", Kind.IMPORTED, owner=owner)
    recent = usage.recent()
    assert (len(recent.days), str(recent.days[-1])) == (30, "2026-04-06")
    assert (recent.rounds[-3:], recent.players[-3:]) == ([0, 2, 3], [0, 1, 3])
    assert [(str(game.format), rounds) for game, rounds in recent.most_played] == [
        ("7x6-4-down", 3),
        ("3x3-3-off", 2),
    ]


def test_the_page_asks_no_more_of_a_busy_site(staff_client):
    counts = []
    for rounds, mark in ((400, "A"), (3000, "B")):
        history.add(rounds, mark)
        staff_client.get("/admin/")
        with CaptureQueriesContext(connection) as queries:
            page = staff_client.get("/admin/").text
        counts.append(len(queries))
    assert "3,402 rounds began in the last 30 days" in page
    assert counts[0] == counts[1]


def test_an_earlier_releases_group_shows_on_its_members_page_until_they_leave_it(
    staff_client, owner
):
    path = f"/admin/accounts/user/{owner.user_id}/change/"
    Group.objects.create(name="Helpers").user_set.add(owner.user)
    assert "Helpers</option>" in staff_client.get(path).text
    assert staff_client.post(path, {"name": "Owner", "is_active": "on"}).status_code == 302
    assert not owner.user.groups.exists()
    assert 'name="groups"' not in staff_client.get(path).text


class MailServer:
    def __init__(self):
        self.replies = {"RCPT": "250 OK", "DATA": "250 2.0.0 Queued as <4F2A>"}
        self.received = []

    async def handle_RCPT(self, server, session, envelope, address, options):
        envelope.rcpt_tos.append(address)
        return self.replies["RCPT"]

    async def handle_DATA(self, server, session, envelope):
        self.received += envelope.rcpt_tos
        return self.replies["DATA"]


def press_test_mail(client):
    page = client.post("/admin/test-mail/", follow=True).text
    return re.search(r'class="messagelist">\s*<li class="(\w+)">(.*?)</li>', page).groups()


def test_a_test_mail_shows_the_servers_own_answer(staff_client, settings):
    settings.EMAIL_BACKEND, settings.MAIL_IS_LOCAL = "common.mail.backends.SmtpBackend", False
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", free_port()
    (controller := Controller(server := MailServer(), "127.0.0.1", settings.EMAIL_PORT)).start()
    try:
        level, text = press_test_mail(staff_client)
        assert (level, server.received) == ("success", ["admin@example.org"])
        assert text.endswith("answered: 250 2.0.0 Queued as &lt;4F2A&gt;")
        for step, reply in (("DATA", "554 That looks like spam"), ("RCPT", "451 Try later")):
            server.replies[step] = reply
            assert press_test_mail(staff_client) == (
                "error",
                f"The mail to admin@example.org was not sent: {reply}",
            )
    finally:
        controller.stop()
    assert "ConnectionRefusedError" in press_test_mail(staff_client)[1]
    assert not Mail.objects.exists()


def test_a_test_mail_says_when_it_went_nowhere_and_has_a_limit(staff_client, mailoutbox):
    staff_client.get("/admin/test-mail/")
    assert Client(enforce_csrf_checks=True).post("/admin/test-mail/").status_code == 403
    said = [press_test_mail(staff_client)[1] for _ in range(5)]
    assert all("only saved in" in text for text in said[:4])
    assert "a lot of test mails" in said[4]
    assert [mail.subject for mail in mailoutbox] == ["[Plumbline] Test mail"] * 4


def test_the_page_does_not_wait_for_ever_on_a_mail_server(staff_client, monkeypatch):
    answered = threading.Event()
    monkeypatch.setattr("common.mail.postman.try_out", lambda mail: answered.wait())
    monkeypatch.setattr("hosting.watch.trial_mail.SECONDS_WAITED", 0)
    try:
        assert "has not answered yet" in press_test_mail(staff_client)[1]
    finally:
        answered.set()
