"""The outbox, against a real SMTP server on loopback."""

import asyncio
import os
import time
from datetime import timedelta
from email import message_from_bytes

import pytest
from aiosmtpd.controller import Controller
from django.core.mail import EmailMessage
from django.db import transaction
from django.utils import timezone

from accounts.models import User
from common.mail import outbox, postman
from common.models import Mail
from common.refusals import TooMany
from tests.harness.processes import free_port, wait_for
from tests.harness.visitor import Visitor
from tests.support.mail import deliver
from tests.support.people import PASSWORD

LINK = "https://play.example.org/accounts/password/reset/key/s3cret/"
HANG_UP = "hang up"


class MailServer:
    """It gives the replies that are queued for a step, and then accepts everything."""

    def __init__(self):
        self.port, self.received = free_port(), []
        self.replies, self.delay, self.hangs_on = {"RCPT": [], "DATA": [], "QUIT": []}, 0, set()

    def reply(self, step, server, otherwise):
        reply = self.replies[step].pop(0) if self.replies[step] else otherwise
        if reply == HANG_UP:
            server.transport.abort()
        return reply

    async def handle_RCPT(self, server, session, envelope, address, options):
        envelope.rcpt_tos.append(address)
        return self.reply("RCPT", server, "250 OK")

    async def handle_DATA(self, server, session, envelope):
        if (reply := self.reply("DATA", server, "250 OK")) == "250 OK":
            self.received.append(message_from_bytes(envelope.content))
        await asyncio.sleep(self.delay)
        while envelope.rcpt_tos[0] in self.hangs_on:
            await asyncio.sleep(0.05)
        return reply

    async def handle_QUIT(self, server, session, envelope):
        return self.reply("QUIT", server, "221 Bye")

    def recipients(self):
        return sorted(message["To"] for message in self.received)


@pytest.fixture
def smtp(settings):
    server = MailServer()
    settings.EMAIL_BACKEND = "common.mail.backends.SmtpBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", server.port
    (controller := Controller(server, "127.0.0.1", server.port)).start()
    yield server
    controller.stop()


def post(user=None, subject="Hello", **options):
    headers = {"List-Unsubscribe": f"<{LINK}>"}
    message = EmailMessage(subject, LINK, to=["ada@example.org"], headers=headers)
    outbox.post(message, user=user, **options)


def retry_now():
    Mail.objects.exclude(due_at=None).update(due_at=timezone.now())
    deliver()


def test_a_mail_is_sent_once_and_then_forgotten(db, smtp):
    post(subject="Zoë\nchallenges you")
    smtp.replies["QUIT"] = [HANG_UP]
    deliver()
    retry_now()
    (message,) = smtp.received
    assert message["List-Unsubscribe"].strip() == f"<{LINK}>"
    assert message.get_payload().strip() == LINK
    assert not Mail.objects.exists()


def test_a_mail_goes_with_the_transaction_that_caused_it_and_with_its_person(owner):
    with transaction.atomic():
        post()
        transaction.set_rollback(True)
    assert not Mail.objects.exists()
    post(owner.user)
    outbox.post(EmailMessage(to=[owner.user.email]), user=None)
    User.objects.all().delete()
    assert not Mail.objects.exists()


@pytest.mark.parametrize("step", ["RCPT", "DATA"])
@pytest.mark.parametrize("reply", ["451 Try later", HANG_UP])
def test_a_passing_failure_is_tried_again_within_a_minute(db, smtp, step, reply):
    smtp.replies[step] = [reply]
    post()
    deliver()
    deliver()
    waiting = Mail.objects.get()
    assert (smtp.received, waiting.failures) == ([], 1)
    assert waiting.due_at < timezone.now() + timedelta(seconds=30)
    retry_now()
    assert [message["Message-ID"] for message in smtp.received] == [waiting.headers["Message-ID"]]


@pytest.mark.parametrize("step", ["RCPT", "DATA"])
def test_a_refusal_is_final_and_the_admin_sees_why_but_no_link(admin_client, smtp, step):
    smtp.replies[step] = [f"550 We dislike {LINK} today"]
    post()
    deliver()
    retry_now()
    failed = Mail.objects.get()
    assert (smtp.received, failed.body, failed.headers) == ([], "", {})
    post()
    for path in ("", f"{failed.pk}/change/", f"{failed.pk + 1}/change/"):
        assert "s3cret" not in admin_client.get(f"/admin/common/mail/{path}", follow=True).text
    listed = admin_client.get("/admin/common/mail/").text
    assert all(text in listed for text in ("ada@example.org", "Failed", "550 We dislike [link]"))


def test_trying_ends_after_three_days_and_the_record_goes_after_seven(db, smtp):
    smtp.replies["RCPT"] = ["451 Try later"]
    post()
    Mail.objects.update(posted_at=timezone.now() - timedelta(days=4))
    deliver()
    postman.tidy()
    assert Mail.objects.values_list("due_at", "body").get() == (None, "")
    Mail.objects.update(posted_at=timezone.now() - timedelta(days=8))
    postman.tidy()
    assert not Mail.objects.exists()


def test_a_server_that_is_slow_to_say_yes_gets_one_copy(db, smtp, settings):
    settings.EMAIL_TIMEOUT, smtp.delay = 0.5, 1
    post()
    deliver()
    retry_now()
    assert len(smtp.received) == 1


def test_failed_mail_neither_counts_against_the_limit_nor_piles_up(db, smtp):
    smtp.replies["RCPT"] = ["451 Try later"] * 6
    for _ in range(6):
        post(is_requested=True)
        deliver()
    assert outbox.is_failing("ada@example.org")
    retry_now()
    assert len(smtp.received) == 1
    assert not outbox.is_failing("ada@example.org")
    for _ in range(4):
        post(is_requested=True)
    with pytest.raises(TooMany):
        post(is_requested=True)


def test_a_mail_is_claimed_by_one_process_until_that_one_dies(db):
    post()
    assert [len(postman.claim_due(4)) for _ in range(2)] == [1, 0]
    assert Mail.objects.get().due_at < timezone.now() + timedelta(minutes=1)


def test_old_mail_is_cleared_from_the_folder(db, settings, tmp_path):
    settings.DATA_DIR, settings.EMAIL_BACKEND = tmp_path, "common.mail.backends.FolderBackend"
    post()
    post()
    deliver()
    old, new = tmp_path.glob("mail/*")
    os.utime(old, (time.time() - 8 * 86400,) * 2)
    postman.tidy()
    assert list(tmp_path.glob("mail/*")) == [new]


def test_a_hanging_server_holds_up_no_page_no_analysis_and_no_other_mail(start_site, dial, smtp):
    site = start_site(SMTP_URL=f"smtp://127.0.0.1:{smtp.port}", PLUMBLINE_SECONDS="mail_retry=0.1")

    def sign_up(email):
        fields = {"email": email, "password1": PASSWORD, "password2": PASSWORD}
        assert Visitor(site).post("/accounts/signup/", **fields).status == 200

    smtp.hangs_on.add("slow@example.org")
    sign_up("slow@example.org")
    wait_for(smtp.recipients, "the first mail")
    smtp.replies["DATA"] = ["451 Try later"]
    sign_up("quick@example.org")
    player = Visitor(site)
    line = dial(player, player.post("/four-in-a-row/").path)
    line.do("hint")
    line.until(lambda message: message["type"] == "hint")
    wait_for(lambda: len(smtp.received) > 1, "the second mail's retry")
    assert smtp.recipients() == ["quick@example.org", "slow@example.org"]
