"""Two players whom a service has seated, with no invitation."""

import pytest
from django.test import Client

from accounts import players
from common.refusals import Forbidden, Refusal, Stale
from engine.opponent.strengths import Strength
from games.models import Round
from games.play import local
from games.play.signals import round_finished
from rooms.seats import seating
from rooms.table import offers, play
from tests.support.people import WHITE_WINS, client_of
from tests.support.rooms import Table


def standing(table):
    return [(each["kind"], each["by"]) for each in offers.current(table.room)[0]]


def test_two_guests_get_the_page_and_the_offers_but_no_hosts_powers(guest, outsider):
    table = Table(guest, outsider)
    for player in (guest, outsider):
        assert "Offer draw" in client_of(player).get(table.room.get_absolute_url()).text
        for power in (seating.close, seating.remove_guest):
            with pytest.raises(Forbidden, match="no host"):
                power(code=table.code, player_id=player.pk)
    table.play(WHITE_WINS)
    table.offer(guest, "rematch")
    table.accept(outsider, "rematch")
    assert table.round.white == outsider


def test_nobody_is_seated_against_themselves(guest):
    with pytest.raises(Refusal, match="two different"):
        Table(guest, guest)


def test_a_shared_round_allows_only_what_it_says(guest, outsider):
    round = Table(guest, outsider).play("d1 d1")
    Round.objects.update(room_code="", kind="other")  # as a new kind of round might be
    about = {"round_id": round.pk, "player_id": guest.pk}
    for attempt in (
        local.ask_for_hint,
        local.play_again,
        lambda **about: local.undo(**about, version=2),
    ):
        with pytest.raises(Forbidden):
            attempt(**about)


def test_a_rated_round_needs_accounts_and_has_no_takebacks(owner, guest, staff_client):
    with pytest.raises(Forbidden, match="two accounts"):
        Table(owner, guest, is_rated=True)
    other = players.player_of(type(owner.user).objects.get(is_staff=True))
    table = Table(owner, other, is_rated=True)
    table.play("d1")
    with pytest.raises(Forbidden, match="no takebacks"):
        table.offer(owner, "takeback")


def test_deleting_an_account_leaves_the_opponent_their_record(owner, guest):
    Table(guest, owner).play("d1")
    players.delete_account(user=owner.user)
    assert Round.objects.values_list("black_name", "result").get() == ("Deleted player", "white")


def test_a_listener_that_fails_takes_the_result_with_it(guest, outsider):
    def fail(**kwargs):
        raise ZeroDivisionError

    table = Table(guest, outsider)
    round_finished.connect(fail)
    try:
        with pytest.raises(ZeroDivisionError):
            table.play(WHITE_WINS)
    finally:
        round_finished.disconnect(fail)
    assert (table.round.ending, len(table.round.moves)) == ("", 6)


def test_a_takeback_request_leaves_the_other_players_draw_offer(guest, outsider):
    table = Table(guest, outsider)
    table.play("d1")
    table.offer(outsider, "draw")
    table.offer(guest, "takeback")
    assert standing(table) == [("draw", "guest"), ("takeback", "host")]
    table.accept(guest, "draw")
    assert (table.round.ending, standing(table)) == ("agreement", [])


def test_a_draw_offer_ends_with_its_round(guest, outsider):
    table = Table(guest, outsider)
    table.offer(guest, "draw")
    play.resign(**table.about(guest))
    assert standing(table) == []
    with pytest.raises(Stale):
        table.accept(outsider, "draw")


def test_a_new_display_name_shows_in_an_open_room_unless_others_gave_the_names(owner, guest):
    tables = [Table(owner, guest), Table(owner, guest, names=("Board 1", "Board 2"))]
    players.rename(user=owner.user, name="Renamed")
    shown = [(table.room.host_name, table.round.white_name) for table in tables]
    assert shown == [("Renamed", "Renamed"), ("Board 1", "Board 1")]


def test_a_finished_board_without_a_host_leaves_the_list_of_open_rooms(owner, guest):
    finished, in_play = Table(owner, guest), Table(owner, guest)
    finished.play("a1 b1 a1 b1 a1 b1 a1")
    listed = client_of(owner).get("/rooms/new/").context["open_rooms"]
    assert [room.code for room in listed] == [in_play.code]


def test_the_admin_finds_a_room_by_its_link_or_its_players(staff_client, owner, guest, outsider):
    guest.guest_name = "Zoë"
    code, _ = Table(owner, guest).code, Table(outsider, Strength.CASUAL)
    for term in (f"https://example.org/r/{code.lower()}/", "ZOË", owner.user.email):
        found = staff_client.get("/admin/rooms/room/", {"q": term}).context["cl"].result_list
        assert [room.code for room in found] == [code]


def test_only_its_players_learn_where_a_board_was_paired(owner, guest):
    table = Table(owner, guest, came_from="/e/ACEFHK/", allows_rematch=False)
    path = table.room.get_absolute_url()
    assert "ACEFHK" in client_of(owner).get(path).text
    assert "ACEFHK" not in Client().get(path).text
    seating.call_off(code=table.code)
    assert (client_of(owner).get(path).url, Client().get(path).status_code) == ("/e/ACEFHK/", 410)
