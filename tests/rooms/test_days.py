"""Rounds at days a move: the home page's list, and mail about turns."""

import re
from unittest.mock import Mock

import pytest
from django.db import OperationalError
from django.test import Client

from accounts.models import Player
from common.mail import outbox
from games.play import flags
from games.values.terms import Opening
from rooms.models import Presence, TurnMail
from rooms.seats import seating
from rooms.table import play, turn_mail
from tests.support.contests import account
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


def test_nobody_is_mailed_at_the_board_or_about_a_live_clock(owner, guest, mailoutbox):
    live, table = Table(owner, guest, "600+0"), Table(guest, owner, "1d")
    Presence.objects.create(channel="tab", room_id=table.code, player_id=owner.pk)
    for each in (live, table):
        each.play("d1")
        play.resign(**each.about(guest))
    assert subjects(mailoutbox) == []


def test_a_turns_mail_is_stored_with_its_move_or_not_at_all(table, mailoutbox, monkeypatch):
    assert len(mailoutbox) == 1  # with no sweep
    table.play("d1")
    monkeypatch.setattr(outbox, "post", Mock(side_effect=OperationalError))
    with pytest.raises(OperationalError):
        table.play("d1")
    assert len(table.round.moves) == 2


def test_someone_who_leaves_the_board_without_moving_is_told(passage, owner, guest, mailoutbox):
    table = Table(guest, owner, "1d")
    Presence.objects.create(channel="tab", room_id=table.code, player_id=owner.pk)
    table.play("d1")
    assert subjects(mailoutbox) == []
    Presence.objects.all().delete()
    assert subjects(mailoutbox) == ["Your move"]


def test_a_given_move_is_not_called_the_opponents(owner, guest, mailoutbox):
    Table(guest, owner, "1d", opening=Opening(("d1",)))
    assert subjects(mailoutbox) == ["Your move"]
    assert "You have the first move" in mailoutbox[0].body


def link_in(mail):
    return re.search(r"/r/\S+", mail.body)[0]


@pytest.mark.parametrize("browser", ["new", "the opponent's"])
def test_signed_out_a_turns_link_leads_through_sign_in(table, owner, guest, mailoutbox, browser):
    client = Client() if browser == "new" else client_of(guest)
    sign_in = client.get(link_in(mailoutbox[0]), follow=True)
    assert sign_in.request["PATH_INFO"] == "/accounts/login/"
    client.force_login(owner.user)
    page = client.get(sign_in.context["redirect_field_value"], follow=True)
    assert page.context["seat"] == table.room.seat_of(owner.pk)
    assert page.redirect_chain[-1][0] == table.room.get_absolute_url()


def test_another_account_is_offered_a_switch_and_no_seat(table, mailoutbox):
    page = client_of(account("Other")).get(link_in(mailoutbox[0]), follow=True)
    assert page.templates[0].name == "account/switch.html"


@pytest.mark.parametrize(
    ("end", "subject", "card"),
    [
        ("resignation", "You won", "You won"),
        ("time", "You lost to", "You lost"),
        ("closing", "without a result", "No result"),
    ],
)
def test_an_ending_is_mailed_and_leaves_a_card(
    table, passage, owner, guest, mailoutbox, end, subject, card
):
    table.play("d1 d1")
    if end == "resignation":
        play.resign(**table.about(guest))
    elif end == "time":
        passage.serving(25 * HOUR)
        flags.fall_where_due()
    else:
        seating.call_off(code=table.code)
    assert subject in mailoutbox[-1].subject
    assert f">{card}<" in client_of(owner).get("/").text
    assert client_of(owner).get(link_in(mailoutbox[-1]), follow=True).status_code == 200


def test_a_finished_room_is_cleared_but_its_mail_still_leads_to_the_round(
    table, passage, owner, guest, mailoutbox
):
    play.resign(**table.about(guest))
    for days, is_kept in ((6, True), (2, False)):
        passage.serving(days * 24 * HOUR)
        seating.expire_idle_rooms()
        assert table.room.is_open == TurnMail.objects.exists() == is_kept
        assert ("You won" in client_of(owner).get("/").text) == is_kept
    assert client_of(owner).get(link_in(mailoutbox[0])).url == table.round.get_absolute_url()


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
    assert listed == ["Urgent", "Relaxed", "Eager", "Thinking", "Finished"]
