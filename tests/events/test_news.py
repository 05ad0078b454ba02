"""What every page tells a player of boards, turns and challenges."""

from django.test import Client

from events.running import lifecycle
from events.running.sweeping import move_events_on
from rooms.challenges import posting
from rooms.news import notices
from tests.support.contests import terms
from tests.support.events import make_event, round_of, started_event, win
from tests.support.people import WHITE_WINS, client_of, play


def told(player, at="/"):
    news = client_of(player).get("/news/", {"at": at}).json()
    return [(each["headline"], each["url"]) for each in news["notices"]]


def test_a_review_and_a_finished_board_tell_of_the_next_board(owner):
    event = started_event(owner, "A B", "arena")
    first = event.pairings.get()
    play(round_of(first), WHITE_WINS)
    assert told(first.white.player) == []
    move_events_on()
    link = event.pairings.in_play().get().room.get_absolute_url()
    for player in (first.white.player, first.black.player):
        for path in (f"/review/{round_of(first).pk}/", first.room.get_absolute_url(), "/rules/"):
            assert told(player, path) == [("Your board is ready", link)]
            assert f'"url": "{link}"' in client_of(player).get(path).text
        assert told(player, link) == []


def test_whoever_is_to_move_is_told(room, owner, guest):
    link = room.get_absolute_url()
    play(room.round, "d1")
    assert (told(owner), told(guest)) == ([], [("Your board is ready", link)])
    play(room.round, "d1")
    assert (told(owner), told(guest)) == ([("It is your turn", link)], [])


def test_a_challenge_waits_until_a_live_round_is_over(room, owner, guest):
    link = posting.post(poster=owner, terms=terms(), opponent_id=guest.pk).get_absolute_url()
    assert told(guest, room.get_absolute_url()) == []
    play(room.round, WHITE_WINS)
    assert told(guest, room.get_absolute_url()) == [("Owner challenges you", link)]
    assert told(guest, link) == told(guest, "/play/") == []


def test_a_page_asks_often_only_while_a_board_may_come(owner, guest, django_assert_max_num_queries):
    def outlook(player, at="/"):
        with django_assert_max_num_queries(4):
            return notices.for_player(player, at=at)["outlook"]

    assert Client().get("/news/").json()["outlook"] == outlook(guest) == "none"
    event = make_event(owner, "A B")
    player = event.entrants.first().player
    assert outlook(player) == "soon"
    lifecycle.start(code=event.code, by=owner)
    board = event.pairings.get()
    assert (outlook(player), outlook(player, board.room.get_absolute_url())) == ("soon", "perhaps")
    win(board)
    assert outlook(player, board.room.get_absolute_url()) == "soon"
    lifecycle.end(code=event.code, by=owner)
    assert outlook(player) == "perhaps"
