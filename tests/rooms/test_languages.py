"""Two people who share a room or the lobby each read their own language."""

import json
from types import SimpleNamespace

import pytest
from asgiref.sync import async_to_sync
from django.utils import translation

from accounts.models import Player
from common.languages import ENGLISH
from common.models import Mail
from engine.opponent.strengths import Strength
from rooms.challenges import posting
from rooms.challenges.consumer import LobbyConsumer
from rooms.seats import seating
from rooms.table import play, snapshots
from tests.support.contests import account, beat, terms
from tests.support.languages import disguised, pseudo
from tests.support.people import client_of
from tests.support.rooms import Table

pytestmark = pytest.mark.django_db


@pytest.fixture
def made_up():
    with pseudo() as code:
        yield code


def reads(player, language):
    Player.objects.filter(pk=player.pk).update(language=language)
    return Player.objects.get(pk=player.pk)


def lobby_socket(language, *, is_signed_in=True):
    socket = LobbyConsumer()
    socket.language, socket.heard, socket._ticket = language, [], object()
    socket.credentials = SimpleNamespace(player_id=None, are_current=lambda: is_signed_in)

    async def send(text):
        socket.heard.append(json.loads(text))

    async def ignore(*args):
        pass

    socket.send, socket.close, socket._leave = send, ignore, ignore
    return socket


def beat_of(sockets):
    for socket, finding in zip(sockets, LobbyConsumer.survey(sockets), strict=True):
        async_to_sync(socket.catch_up)(finding)


def test_one_reading_of_the_lobby_is_worded_for_each_socket(owner, made_up):
    posting.post(poster=owner, terms=terms())
    english, other = sockets = [lobby_socket(ENGLISH), lobby_socket(made_up)]
    for reader in (ENGLISH, made_up):
        with translation.override(reader):
            beat_of(sockets)
    assert [len(each.heard) for each in sockets] == [1, 1]
    assert english.heard[0]["challenges"][0]["words"] == {
        "game": "Four in a Row",
        "board": "7×6 · 4 to win · gravity down",
        "pace": "No clock · unrated",
    }
    words = other.heard[0]["challenges"][0]["words"]
    assert words["game"] == disguised("Four in a Row")
    assert words["pace"] == f"{disguised('No clock')} · {disguised('unrated')}"


def test_the_lobby_says_farewell_in_each_sockets_language(made_up):
    sockets = [lobby_socket(language, is_signed_in=False) for language in (ENGLISH, made_up)]
    beat_of(sockets)
    farewell = "You have logged out or in since this page opened."
    assert [each.heard[0]["message"] for each in sockets] == [farewell, disguised(farewell)]


def test_a_room_holds_the_computers_name_as_a_code(owner, made_up):
    room = seating.seat_two(white=owner, black=Strength.CASUAL, terms=terms())
    shared = snapshots.for_everyone(room)
    assert shared["room"]["guest"] == "Computer"
    assert "⟦" not in json.dumps(shared, ensure_ascii=False)
    [notice] = client_of(reads(owner, made_up)).get("/news/").json()["notices"]
    assert disguised("Computer") in notice["detail"]


def test_turn_and_result_mail_is_in_its_readers_language(owner, made_up):
    ann, bob = reads(owner, ENGLISH), reads(account("Bob"), made_up)
    table = Table(ann, bob, "1d")
    with translation.override(ENGLISH):
        table.play("d1")
    table.play("d1")
    play.resign(**table.about(bob))
    to_ann, to_bob = (Mail.objects.filter(user=each.user).order_by("pk") for each in (ann, bob))
    assert to_ann.last().subject == "[Plumbline] You won against Bob"
    assert not any("⟦" in mail.subject + mail.body for mail in to_ann)
    turn, result = to_bob
    assert turn.subject.endswith(disguised("Your move against %(name)s") % {"name": ann.name})
    assert result.subject.endswith(disguised("You lost to %(name)s") % {"name": ann.name})
    assert disguised("Four in a Row") in turn.body


def test_a_failed_challenge_mail_is_replaced_after_a_change_of_language(owner, made_up):
    beat(owner, bob := account("Bob"))
    for language, clock in ((ENGLISH, "3d"), (made_up, "4d")):
        Mail.objects.update(failures=1)
        posting.post(poster=owner, terms=terms(clock=clock), opponent_id=reads(bob, language).pk)
        mail = Mail.objects.get()
        assert mail.failures == 0
        assert ("⟦" in mail.subject, "⟦" in mail.body) == (language == made_up,) * 2
