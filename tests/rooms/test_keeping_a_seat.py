import re

import pytest
from django.test import Client

from accounts import players
from common.refusals import Forbidden, Refusal
from games.models import Round
from rooms.models import Presence, Room
from rooms.seats import reseating, seating
from tests.support.contests import account
from tests.support.people import client_of, play


def link_of(client, room):
    found = re.search(r"/r/\w+/seat/\w+/", client.get(room.get_absolute_url()).text)
    return found and found[0]


def ask(room, player):
    reseating.ask_for_seat(code=room.code, player=player)
    return reseating.request_number(Room.objects.get(), player.pk)


def hand_back(room, by, number):
    reseating.answer_request(code=room.code, player_id=by.pk, number=number, accept=True)


def test_only_the_seated_guest_is_shown_the_link(room, owner, guest, outsider):
    clients = [client_of(player) for player in (guest, owner, outsider)]
    assert [bool(link_of(client, room)) for client in clients] == [True, False, False]
    codes = [client.get(f"/r/{room.code}/seat.svg").status_code for client in clients]
    assert codes == [200, 403, 403]


def test_the_link_moves_the_seat_and_its_rounds_there_and_back(room, guest):
    play(room.round, "44")
    first, second = client_of(guest), Client()
    link = link_of(first, room)
    second.get(link)
    assert Room.objects.get().guest == guest  # a preview takes nothing
    second.post(link)
    round = Round.objects.get()
    assert (round.black_id, round.black_name) == (second.session["guest"], "Friend")
    assert not link_of(first, room)
    first.post(link)
    assert Round.objects.get().black == guest


def test_neither_the_host_nor_a_guesser_nor_a_removed_guest_can_use_a_link(
    room, owner, guest, outsider
):
    link = link_of(client_of(guest), room)
    client_of(owner).post(link)
    assert Client().post(link[:-2] + "z/").status_code == 404
    assert Room.objects.get().guest == guest
    seating.remove_guest(code=room.code, player_id=owner.pk)
    seating.join(code=room.code, player=outsider, name="Next")
    assert client_of(guest).post(link).status_code == 404


def test_the_host_alone_hands_back_a_seat_and_only_a_lost_one(room, owner, guest, outsider):
    link, number = link_of(client_of(guest), room), ask(room, outsider)
    assert (ask(room, outsider), Room.objects.get().guest) == (number, guest)
    for player in (outsider, guest):
        with pytest.raises(Forbidden):
            hand_back(room, player, number)
    Presence.objects.create(channel="tab", room=room, player_id=guest.pk)
    with pytest.raises(Refusal, match="still connected"):
        hand_back(room, owner, number)
    Presence.objects.all().delete()
    hand_back(room, owner, number)
    assert Round.objects.get().black == outsider
    assert client_of(guest).post(link).status_code == 404


def test_an_accounts_seat_cannot_be_asked_for(room, guest, owner, outsider):
    guest.user = type(owner.user).objects.create_user("other@example.org")
    guest.save()
    with pytest.raises(Forbidden, match="sign in"):
        ask(room, outsider)


@pytest.mark.parametrize(
    ("change", "reason"), [("asker", "since signed in"), ("holder", "has an account now")]
)
def test_a_seat_that_cannot_be_handed_back_says_why(room, owner, guest, outsider, change, reason):
    number = ask(room, outsider)
    players.take_over(guest=outsider if change == "asker" else guest, account=account("Signed"))
    for words in (reason, "Nobody is asking"):
        with pytest.raises(Refusal, match=words) as refusal:
            hand_back(room, owner, number)
        assert refusal.value.code == "invalid"  # a page keeps quiet about what is merely stale


def test_no_way_gives_one_player_both_seats(room, owner, guest):
    page = client_of(owner).post(link_of(client_of(guest), room), follow=True)
    assert "You keep your own" in page.text
    assert ask(room, owner) is None
    with pytest.raises(Forbidden, match="both seats"):
        reseating.hand_over(code=room.code, leaver_id=guest.pk, newcomer=owner)
    players.take_over(guest=guest, account=owner)
    assert Room.objects.values_list("host", "guest").get() == (owner.pk, guest.pk)
    assert Round.objects.values_list("white", "black").get() == (owner.pk, guest.pk)
