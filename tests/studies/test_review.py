"""What the review page is told about each way that a round can go."""

import re

import pytest

from common.tasks import run_next_errand
from computer.lessons import lesson
from engine.rules.formats import FOUR_IN_A_ROW
from engine.rules.position import Side
from games.models import Round
from games.play import local, rounds
from games.values.terms import Terms
from studies import tasks
from studies.models import Performance, Review
from studies.progress import performances
from tests.support.people import client_of, play, start_round

pytestmark = pytest.mark.django_db

OPEN_TWO = "d1 d1 e1 e1 c1 a1 f1"  # Black's second move allows a double threat


def report_on(client, round):
    path = f"/review/{round.pk}/progress/"
    while (report := client.post(path).json())["judged"] < report["total"]:
        tasks.judge_next_moves(round.pk)
    return report


def resigned(guest, moves, side, format="7x6-4-down"):
    round = play(start_round(guest, format), moves)
    rounds.resign(round=round, side=Side(side))
    return round


def test_the_page_and_the_command_say_the_same(client, guest):
    round = play(start_round(guest), OPEN_TWO)
    report = report_on(client, round)
    ply = report["turning_point"]
    assert lesson(round.position) == {
        "turning_point": ply + 1,
        "reason": " ".join(report["moves"][ply]["reasons"]),
    }
    assert report["summary"] == "Against perfect play, Black’s last chance went with 2… e2."


def test_codes_are_stored_and_not_sentences(client, guest):
    report_on(client, play(start_round(guest), OPEN_TWO))
    entry = Review.objects.get().moves[3]
    assert (entry["kind"], entry["sequel_why"][0]["squares"]) == ("double_threat", ["b1", "f1"])
    assert "double threat" not in str(entry)


def test_a_review_of_the_first_version_is_computed_again(client, guest):
    round = play(start_round(guest), OPEN_TWO)
    Review.objects.create(round=round, version=1, judged=7, moves=[{"reasons": ["Old."]}] * 7)
    assert report_on(client, round)["turning_point"] == 3


def test_moves_that_were_set_up_are_nobodys_mistakes(client, guest):
    round = play(start_round(guest), OPEN_TWO)
    Round.objects.update(given_moves=4)
    report = report_on(client, round)
    assert [(move["given"], move["kind"], move["reasons"]) for move in report["moves"][:4]] == [
        (True, None, [])
    ] * 4
    assert report["turning_point"] is None
    assert report["summary"].startswith("Black was lost from the position that was set up")


@pytest.mark.parametrize(
    ("moves", "side", "summary"),
    [
        ("", "white", "nothing to judge"),
        ("d1", "white", "when it ended, White could still have forced a win."),
        ("c1", "black", "when it ended, Black could still have held the draw."),
        ("d1 d1", "black", "Black was lost from the start"),
        ("d1 d1 e1 e1 c1", "black", "Black’s last chance went with 2… e2."),
    ],
)
def test_a_resignation_is_weighed_against_the_board(client, guest, moves, side, summary):
    assert summary in report_on(client, resigned(guest, moves, side))["summary"]


def test_a_resignation_on_a_large_board_claims_no_proof(client, guest):
    report = report_on(client, resigned(guest, "h8", "black", "15x15-5-off"))
    assert report["summary"].endswith("no forced win against Black was found.")


@pytest.mark.parametrize(
    ("moves", "summary"),
    [
        ("b2 a1 c3 a3 a2 c2 b1 b3 c1", "Neither side let a win go."),
        ("b2 b1 b3 a1 c1 a3 a2 c2 c3", "White last let a win go with 2. b3."),
    ],
)
def test_a_draw_names_any_win_that_was_missed(client, guest, moves, summary):
    report = report_on(client, play(start_round(guest, "3x3-3-off"), moves))
    assert (report["summary"], report["turning_point"]) == (summary, None)


def retried(client, round, ply, square):
    path = f"/review/{round.pk}/retry/{ply}/"
    assert client.post(path, {"square": square}).status_code == 202
    run_next_errand()
    return client.post(path, {"square": square}).json()


@pytest.mark.parametrize(("square", "is_good"), [("f6", True), ("a1", False), ("e1", False)])
def test_a_retry_weighs_a_move_that_the_review_did_not_list(client, guest, square, is_good):
    round = play(start_round(guest), OPEN_TWO)
    report_on(client, round)
    review = Review.objects.get()
    review.moves[3] |= {"good_moves": ["c1"], "better_line": ["c1"]}
    review.save()
    assert retried(client, round, 3, square)["is_good"] is is_good
    for ply in (0, 7):
        assert client.post(f"/review/{round.pk}/retry/{ply}/", {"square": "a1"}).status_code == 404


def test_a_stored_line_that_is_longer_than_its_count_is_shown_with_a_true_one(client, guest):
    round = play(start_round(guest), OPEN_TWO)
    report_on(client, round)
    review = Review.objects.get()
    review.moves[3]["played"]["plies"] = 2
    review.save()
    assert report_on(client, round)["moves"][3]["played"]["text"] == "loses within 2"


@pytest.mark.parametrize(
    ("ending", "result", "words"),
    [("dead", "draw", "Neither side could complete"), ("decided", "", "match was already decided")],
)
def test_a_round_that_was_finished_early_says_why_and_counts(client, guest, ending, result, words):
    round = play(start_round(guest, "3x3-3-off", "computer"), "b2 a1 c3 a3 a2 c2 b1 b3")
    Round.objects.update(ending=ending, result=result)
    assert performances.unreviewed(guest) == [round]
    report = report_on(client, round)
    assert words in report["summary"]
    assert report["turning_point"] is None
    assert Performance.objects.get().accuracy == report["accuracy"]["white"] == 100


def test_the_first_round_of_a_match_leads_on_to_the_second(client, guest):
    terms = Terms(FOUR_IN_A_ROW, is_match=True)
    first = local.start(player=guest, terms=terms, opponent="device", strength="", side="white")
    path = f"/review/{play(first, OPEN_TWO).pk}/"
    assert "Play round 2" in client_of(guest).get(path).text
    assert "Play round 2" not in client.get(path).text


def test_a_match_in_a_room_leads_back_there_for_its_second_round(room, guest):
    Round.objects.update(leg=1)
    client = client_of(guest)
    page = client.get(f"/review/{play(room.round, OPEN_TWO).pk}/").text
    way = re.search(r'href="([^"]+)">(?:(?!</a>).)*Play round 2', page)[1]
    assert way == room.get_absolute_url()
