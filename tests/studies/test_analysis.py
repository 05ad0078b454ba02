from random import Random
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.rules.formats import Format
from engine.rules.position import Position
from engine.rules.records import addresses
from engine.rules.records.tree import Tree
from engine.rules.squares import all_squares
from games.models import Round
from games.play import rounds
from studies import tasks
from studies.models import Review
from tests.support.people import WHITE_WINS, client_of, play, start_round

pytestmark = pytest.mark.django_db


def imported(client, text, **fields):
    return client.post("/analysis/", {"text": text, **fields}, follow=True).context["start"]


def landed(start):
    return [" ".join(line["landed"]) for line in start["lines"]]


@pytest.mark.parametrize(
    ("query", "lines", "place"),
    [
        ("moves=4453", ["d1 d2 e1 c1"], (0, 4)),
        ("format=5x5-4-random&moves=c3-d4&directions=up-left", ["c5 d5"], (0, 2)),
        ("format=5x5-4-random-3&moves=c3-d4-b2-e4&directions=up-left", ["c5 d5 b5 a4"], (0, 4)),
        ("lines=d1-d1-e1_0.1.c1-c1", ["d1 d2 e1", "d1 c1 c2"], (0, 0)),
        ("lines=d1-d1-e1_0.1.c1-c1&line=1&moves=d1", ["d1 d2 e1", "d1 c1 c2"], (1, 1)),
        ("lines=d1-d1_0.1.d1&line=7&moves=d1-a1", ["d1 d2", "d1 a1"], (1, 2)),
    ],
)
def test_an_address_opens_its_lines_at_its_position(client, query, lines, place):
    start = client.get(f"/analysis/?{query}").context["start"]
    assert (landed(start), (start["current"], start["ply"])) == (lines, place)


@pytest.mark.parametrize(
    ("lines", "message"),
    [("d1_0.", "damaged"), ("d1" + "_0.0.a1" * 40, "40 lines"), ("d1-" * 1400, "4,000")],
)
def test_a_damaged_or_oversized_address_says_so(client, lines, message):
    page = client.get(f"/analysis/?lines={lines}")
    assert page.status_code == 400
    assert message in page.text


def test_an_sgf_import_keeps_its_variations(client):
    start = imported(client, "(;GM[4]SZ[15];B[gg](;W[hh])(;W[aa]))")
    assert landed(start) == ["g9 h8", "g9 a15"]


def test_a_gomoku_round_and_the_board_export_sgf_that_imports_again(client, guest):
    round = play(start_round(guest, "15x15-5-off"), "h8 a15")
    assert "export.sgf" in client.get(f"/rounds/{round.pk}/replay/").text
    assert landed(imported(client, client.get(f"/rounds/{round.pk}/export.sgf").text)) == ["h8 a15"]
    text = client.get("/analysis/export.sgf?format=15x15-5-off&lines=h8-a1_0.1.b2").text
    assert landed(imported(client, text)) == ["h8 a1", "h8 b2"]
    assert "only for Gomoku" in client.get("/analysis/export.sgf?moves=44").text


def test_a_link_to_a_round_imports_that_round(client, guest):
    round = play(start_round(guest, "5x5-4-off"), "c3 d4")
    assert landed(imported(client, f"http://testserver/review/{round.pk}/")) == ["c3 d4"]
    for text in ("{}/#1", "{}#1", "Why is this bad? <{}/#1>.", "[look]({}/?from=mail#1)\r\n"):
        start = imported(client, text.format(f"https://a.example/review/{round.pk}"))
        assert (landed(start), start["ply"]) == (["c3 d4"], 1)
    assert "no round at that link" in client.post("/analysis/", {"text": "/review/x/#13"}).text


@pytest.mark.parametrize("guarded", [{"is_rated": True}, {"is_in_event": True}])
@pytest.mark.parametrize("path", ["rounds/{}/", "rounds/{}/replay/", "review/{}/#2"])
def test_a_running_rated_or_event_round_is_imported_only_once_it_ends(client, room, guarded, path):
    round, link = play(room.round, "d1 d1"), f"http://testserver/{path.format(room.round_id)}"
    Round.objects.update(**guarded)
    refused = client.post("/analysis/", {"text": link})
    assert (refused.status_code, landed(refused.context["start"])) == (400, [""])
    assert "once it has ended" in refused.text
    rounds.resign(round=rounds.find(round.pk), side=round.turn)
    assert landed(imported(client, link)) == ["d1 d2"]


def test_a_large_import_is_shown_without_a_redirect_that_a_proxy_would_refuse(client):
    format, rng = Format.parse("20x20-10-off"), Random(1)
    lines = [Position.after(format, rng.sample(all_squares(format), 80)) for _ in range(10)]
    page = client.post("/analysis/", {"text": f"/analysis/?{addresses.query_of(Tree.of(*lines))}"})
    assert page.status_code == 200
    assert landed(page.context["start"]) == [" ".join(line.landed) for line in lines]


def test_only_an_organiser_is_offered_an_event_from_the_position(client, owner):
    assert "Invite a friend" in client.get("/analysis/").text
    assert "Start an event" not in client.get("/analysis/").text
    assert "Start an event" in client_of(owner).get("/analysis/").text


def test_importing_nothing_changes_the_game(client):
    [line] = imported(client, "", format="6x6-4-random")["lines"]
    assert (line["format"]["name"], len(line["directions"])) == ("6x6-4-random", 1)


def test_playing_on_from_a_finished_game_comes_back_to_the_board(client):
    page = client.post("/analysis/play/?moves=1212121", {"strength": "casual"}, follow=True)
    assert (page.status_code, page.context["start"]["ply"]) == (200, 7)
    assert "That game is over" in page.text
    assert not Round.objects.exists()


@pytest.mark.parametrize("kind", ["txt", "json"])
@pytest.mark.parametrize("format", ["6x6-4-random", "6x6-4-random-3"])
def test_an_exported_round_imports_again(client, guest, kind, format):
    round = play(start_round(guest, format), "c3 d4 b5 e2 c4")
    Round.objects.update(given_moves=2)
    text = client.get(f"/rounds/{round.pk}/export.{kind}").text.replace("\n", "\r\n")
    [start] = imported(client, text)["lines"]
    assert (start["landed"], start["directions"]) == (
        round.position.landed,
        round.position.revealed,
    )


@pytest.mark.parametrize(
    ("text", "message"), [("1111111", "Move 7: Column a is full"), ("4" * 20_001, "20,000")]
)
def test_a_refused_import_says_why_and_keeps_the_text(client, text, message):
    page = client.post("/analysis/", {"text": text}).text
    assert message in page
    assert text in page


@settings(max_examples=40)
@given(st.text(max_size=30), st.text(max_size=30))
def test_no_address_or_import_breaks_the_board(client, moves, format):
    assert client.get(f"/analysis/?moves={quote(moves)}&format={quote(format)}").status_code in (
        200,
        400,
    )
    assert client.post("/analysis/", {"text": moves, "format": format}).status_code in (302, 400)
    assert not Round.objects.exists()


def test_values_are_worked_out_once_and_asking_is_limited(client, settings):
    settings.LIMITS = settings.LIMITS | {"analyses_per_min": 1}
    assert [client.post("/analysis/values/?moves=4455").status_code for _ in range(2)] == [202, 202]
    tasks.evaluate({"format": "7x6-4-down", "moves": "4455"})
    assert client.post("/analysis/values/?moves=4455").json()["values"]["c1"]["text"] == "wins in 2"
    assert client.post("/analysis/values/?moves=44").status_code == 429


def test_playing_on_starts_from_the_position_with_me_to_move(client):
    client.post("/analysis/play/?moves=445", {"strength": "casual"})
    round = Round.objects.get()
    assert (round.given_moves, round.computer_side, round.strength) == (3, "white", "casual")


def test_a_review_is_stored_and_survives_doubled_tasks(client, guest):
    round = play(start_round(guest), WHITE_WINS)
    path = f"/review/{round.pk}/progress/"
    assert client.post(path).json()["judged"] == client.post(path).json()["judged"] == 0
    while Review.objects.get().judged < 7:
        for _ in range(2):
            tasks.judge_next_moves(round.pk)
    report = client.post(path).json()
    assert (len(report["moves"]), report["turning_point"]) == (7, 5)
    assert "missed block" in report["moves"][5]["reasons"][0]


def test_a_round_in_play_is_not_reviewed(client, room):
    assert client.post(f"/review/{room.round_id}/progress/").status_code == 400
    rounds.resign(round=room.round, side=room.round.turn)
    assert client.post(f"/review/{room.round_id}/progress/").json()["total"] == 0
