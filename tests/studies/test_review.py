"""What the review page is told about each way that a round can go."""

import pytest

from engine.coaching import rounds as coaching
from engine.rules.position import Side
from games.models import Round
from games.play import rounds
from studies import tasks
from studies.models import Review
from tests.support.people import play, start_round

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
    assert coaching.lesson(round.position) == {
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
