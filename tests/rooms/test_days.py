"""Rounds at days a move: the home page's list, and mail about turns."""

import re
from smtplib import SMTPServerDisconnected

import pytest
from django.core.mail import EmailMessage
from django.test import Client

from accounts.models import Player
from rooms.models import Presence
from rooms.table import play, turn_mail
from tests.support.people import client_of
from tests.support.rooms import Table

HOUR = 3600


@pytest.fixture
def table(passage, owner, guest):
    """The account is to move."""
    guest.guest_name = "<b>Zoë & co</b>"
    table = Table(guest, owner, "1d")
    table.play("d1")
    return table


def subjects(mailoutbox):
    for _ in range(2):
        turn_mail.send_due()
    return [mail.subject.split(" against")[0].removeprefix("[Plumbline] ") for mail in mailoutbox]


def test_one_mail_a_turn_and_one_more_before_time_runs_out(table, passage, mailoutbox):
    assert subjects(mailoutbox) == ["Your move"]
    assert "against <b>Zoë & co</b>, who played d1" in mailoutbox[0].body
    assert table.room.get_absolute_url() in mailoutbox[0].body
    passage.serving(15 * HOUR)
    assert subjects(mailoutbox) == ["Your move"]
    passage.serving(2 * HOUR)
    assert subjects(mailoutbox) == ["Your move", "Your time is running out"]
    table.play("d1")
    assert len(subjects(mailoutbox)) == 2  # a guest has no address
    table.play("d1")
    assert subjects(mailoutbox)[2:] == ["Your move"]


def test_nobody_is_mailed_at_the_board_or_about_a_live_clock(table, owner, guest, mailoutbox):
    Table(owner, guest, "600+0")
    Presence.objects.create(channel="tab", room_id=table.code, player_id=owner.pk)
    assert subjects(mailoutbox) == []


def test_mail_waits_for_a_mail_server_that_is_down(table, mailoutbox, monkeypatch):
    def fail(message):
        raise SMTPServerDisconnected

    with monkeypatch.context() as patch:
        patch.setattr(EmailMessage, "send", fail)
        turn_mail.send_due()
    assert subjects(mailoutbox) == ["Your move"]


def test_one_click_unsubscribes_but_a_preview_does_not(table, owner, mailoutbox):
    turn_mail.send_due()
    link = mailoutbox[0].extra_headers["List-Unsubscribe"].strip("<>")
    assert link in mailoutbox[0].body
    stranger = Client(enforce_csrf_checks=True)
    stranger.get(link)
    assert turn_mail.is_wanted_by(owner)
    assert stranger.post(link[:-2] + "/").status_code == 404
    stranger.post(link, {"List-Unsubscribe": "One-Click"})
    table.play("d1 d1")
    assert len(subjects(mailoutbox)) == 1


def test_the_home_page_puts_what_awaits_you_first(owner):
    def table_with(name, clock, moves):
        table = Table(owner, Player.objects.create(guest_name=name), clock)
        table.play(moves)
        return table

    table_with("Urgent", "1d", "d1 d1")
    table_with("Relaxed", "9d", "")
    table_with("Thinking", "1d", "d1")
    for name in ("Eager", "Finished"):
        table = table_with(name, "1d", "d1")
        play.resign(**table.about(owner))
        if name == "Eager":
            table.offer(table.round.black, "rematch")
    listed = re.findall(r"<bdi>(\w+)</bdi>", client_of(owner).get("/").text)
    assert listed == ["Urgent", "Relaxed", "Eager", "Thinking"]
