"""Setting the system's clock back stops nothing."""

import time
from datetime import timedelta
from unittest import mock

import pytest
import time_machine
from django.utils import timezone

from common import errands, uptime
from common.limits import RateLimit
from common.mail import postman
from common.models import Errand, Mail
from common.models.errands import Urgency
from common.refusals import TooMany
from tests.harness.visitor import Visitor
from tests.support.sites import sign_up

# Everything in the site's process reads an hour less once the file exists.
A_CLOCK_THAT_JUMPS = """
import os, threading, time, time_machine

def jump():
    while not os.path.exists("set-back"):
        time.sleep(0.05)
    time_machine.travel(time.time() - 3600).start()

threading.Thread(target=jump, daemon=True).start()
"""


def test_flags_fall_on_time_in_rounds_from_before_and_after(start_site, dial, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(A_CLOCK_THAT_JUMPS)
    seconds = "first_move=6,overdue_turn=1,heartbeat=1,reconnect=1"
    site = start_site(PYTHONPATH=str(tmp_path), PLUMBLINE_SECONDS=seconds)
    host = sign_up(site)

    def start_a_round():
        path = host.post("/rooms/new/", clock="180+2").path
        Visitor(site).post(path, name="Friend")
        return dial(host, path)

    before = start_a_round()
    time.sleep(1)
    (site.folder / "set-back").touch()
    time.sleep(1)
    for line in (before, start_a_round()):
        line.until(lambda _, line=line: line.round["ending"] == "aborted")
    assert any(message["type"] == "heartbeat" for message in line.heard)
    site.wait_until_ready()


def test_a_rate_limit_does_not_last_the_hour(settings):
    limit = RateLimit("tokens", 60, "Too many.")
    with mock.patch.dict(settings.LIMITS, tokens=1):
        limit.spend("ada")
        with pytest.raises(TooMany):
            limit.spend("ada")
        with time_machine.travel(time.time() - 3600):
            limit.spend("ada")


def test_work_that_was_asked_for_just_before_is_not_left_waiting(db):
    uptime.note_serving()
    errands.ask(work=errands.Work("a task", ()), asker="ada", urgency=Urgency.HINT)
    with time_machine.travel(time.time() - 3600):
        uptime.note_serving()
        assert Errand.objects.get().busy_until <= uptime.served_until() <= timezone.now()


def test_a_retry_does_not_wait_the_day(db):
    Mail.objects.create(recipient="ada@example.org", due_at=timezone.now() + timedelta(days=1))
    assert len(postman.claim_due(1)) == 1
