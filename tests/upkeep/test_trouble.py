"""Two lookouts stand for two web processes."""

import time
from unittest import mock

import pytest
from django.db import OperationalError
from redis import RedisError

from accounts.models import User
from hosting.watch.trouble import Lookout
from owner.models import SiteSettings


@pytest.fixture
def watch(db, clock, workers, monkeypatch):
    User.objects.create_superuser("admin@example.org")
    User.objects.create_user("helper@example.org", is_staff=True)
    monkeypatch.setattr("hosting.watch.trouble.time", mock.Mock(monotonic=lambda: time.time()))
    lookouts = [Lookout(), Lookout()]

    def for_minutes(minutes):
        for _ in range(minutes):
            clock.shift(60)
            for lookout in lookouts:
                lookout.look()

    return for_minutes


def test_trouble_is_mailed_once_it_has_lasted_and_only_once(watch, workers, disk, mailoutbox):
    workers.remove("moves")
    disk.free = 2**29
    watch(10)
    assert mailoutbox == []
    watch(1)
    (mail,) = mailoutbox
    assert mail.to == ["admin@example.org"]
    assert mail.subject == "[Plumbline] Needs your attention: Disk space and Workers"
    assert "The “moves” worker is down" in mail.body
    assert "http://127.0.0.1:8000/admin/" in mail.body
    watch(15)
    assert len(mailoutbox) == 1


def test_brief_troubles_do_not_add_up(watch, workers, mailoutbox):
    for _ in range(3):
        workers.remove("analysis")
        watch(5)
        workers.add("analysis")
        watch(3)
    assert mailoutbox == []


def test_trouble_is_new_only_after_an_hour_without_it(watch, workers, clock, mailoutbox):
    SiteSettings.objects.create(contact="office@example.org")
    for minutes_well, mails in ((0, 1), (20, 1), (61, 2)):
        workers.add("beat")
        clock.shift(minutes_well * 60)
        watch(1)
        workers.remove("beat")
        watch(11)
        assert [mail.to for mail in mailoutbox] == [["office@example.org"]] * mails


def test_a_night_switched_off_does_not_make_old_trouble_new(watch, disk, clock, mailoutbox):
    disk.free = 2**29
    for _ in range(2):
        watch(11)
        clock.shift(16 * 3600)
    assert len(mailoutbox) == 1


def test_redis_being_down_is_one_trouble(watch, mailoutbox):
    with mock.patch("hosting.watch.findings.is_alive", side_effect=RedisError):
        watch(12)
    (mail,) = mailoutbox
    assert "Redis cannot be reached" in mail.body


def test_the_owner_hears_once_that_the_database_is_down(watch, mailoutbox):
    def go_down(minutes):
        with mock.patch("django.db.backends.utils.CursorWrapper.execute") as execute:
            execute.side_effect = OperationalError("disk is full")
            watch(minutes)

    for minutes, mails in ((9, 0), (9, 0), (30, 1), (11, 2)):
        watch(1)
        go_down(minutes)
        assert len(mailoutbox) == mails
    assert mailoutbox[0].to == ["admin@example.org"]
    assert "nobody can play: disk is full" in mailoutbox[0].body
