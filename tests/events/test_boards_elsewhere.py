"""What the room, the home page and the analysis board say of an event's board."""

from django.test import Client

from engine.rules.position import Result
from events.running import results
from tests.support.events import round_of, started_event, win
from tests.support.people import client_of, play


def test_the_room_tells_of_a_corrected_result(owner):
    event = started_event(owner, "A B C D")
    win(board := event.pairings.first())
    client, path = client_of(board.white.player), board.room.get_absolute_url()
    assert "The organiser has set" not in client.get(path).text
    words = {Result.BLACK: f"{board.black.name} wins.", Result.DRAW: "a draw.", None: "not count."}
    for result, told in words.items():
        results.set_result(code=event.code, by=owner, pairing_id=board.pk, result=result)
        assert f"{told}</p>" in client.get(path).text


def test_a_rooms_link_is_imported_only_by_its_players(owner):
    board = started_event(owner, "A B C D").pairings.first()
    client, link = client_of(board.white.player), {"text": f"https://x.test/r/{board.room_id}/"}
    assert "still being played" in client.post("/analysis/", link).text
    play(round_of(board), "d1")
    win(board)
    assert "moves=" in client.post("/analysis/", link).url
    for stranger in (Client(), client_of(owner)):
        for each in (link, {"text": "/r/AAAAAA/"}):
            assert "own link, or its moves" in stranger.post("/analysis/", each).text


def test_the_news_says_when_the_home_pages_cards_are_behind(owner):
    board = started_event(owner, "A B").pairings.get()
    client = client_of(board.black.player)
    before = client.get("/news/").json()["games"]
    play(round_of(board), "d1")
    assert client.get("/news/").json()["games"] != before
    for each in (client, Client()):
        assert 'data-redrawn="under-way"' in each.get("/").text
