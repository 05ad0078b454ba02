from datetime import timedelta
from urllib.parse import quote

import pytest
from django.utils import timezone
from hypothesis import given, settings
from hypothesis import strategies as st

from games.models import Round
from games.play import rounds
from studies import tasks
from studies.models import Review
from tests.support.people import WHITE_WINS, play, start_round

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("kind", ["txt", "json"])
def test_an_exported_round_imports_again(client, guest, kind):
    round = play(start_round(guest, "6x6-4-random"), "c3 d4 b5 e2 c4")
    text = client.get(f"/rounds/{round.pk}/export.{kind}").text.replace("\n", "\r\n")
    start = client.post("/analysis/", {"text": text}, follow=True).context["start"]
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


def test_a_review_is_stored_and_survives_doubled_and_lost_tasks(
    client, guest, django_capture_on_commit_callbacks
):
    round = play(start_round(guest), WHITE_WINS)
    path = f"/review/{round.pk}/progress/"
    with django_capture_on_commit_callbacks() as queued:
        assert client.post(path).json()["judged"] == client.post(path).json()["judged"] == 0
        Review.objects.update(queued_at=timezone.now() - timedelta(minutes=1))
        client.post(path)
    assert len(queued) == 2
    while (judged := Review.objects.get().judged) < 7:
        for _ in range(2):
            tasks.continue_review(round.pk, judged)
    report = client.post(path).json()
    assert (len(report["moves"]), report["turning_point"]) == (7, 5)
    assert "missed block" in report["moves"][5]["reasons"][0]


def test_a_round_in_play_is_not_reviewed(client, room):
    assert client.post(f"/review/{room.round_id}/progress/").status_code == 400
    rounds.resign(round=room.round, side=room.round.turn)
    assert client.post(f"/review/{room.round_id}/progress/").json()["total"] == 0
