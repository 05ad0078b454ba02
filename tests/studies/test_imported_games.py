"""Games from elsewhere: kept, reviewed and counted for their owner's progress, and nothing else."""

from html import unescape
from urllib.parse import urlencode

import pytest
from django.contrib.auth.models import AnonymousUser
from django.test import Client

from accounts import players
from common import errands
from common.models import Errand
from common.refusals import Refusal
from computer import hints
from engine.rules.formats import Format
from engine.rules.position import Side
from engine.rules.records import addresses
from games.models import Round
from games.play import records, rounds
from games.play.signals import round_finished
from studies import reviews, tasks
from studies.imports import keeping
from studies.models import OwnPuzzle, Performance, Review
from studies.views.imports import offer_games
from tests.studies.guests import sign_in_and_keep
from tests.support.imports import game_of, imported
from tests.support.people import client_of, play, start_round

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("tasks_are_known")]

SMALL = "5x4-4-down"  # every move is proved at once
MISSES_A_BLOCK = "a1 c1 a1 c1 b1 c1 e1 c1"  # White's third move loses, and the fourth leaves c4
UNFINISHED = MISSES_A_BLOCK.removesuffix(" c1")


def send(client, moves, side="white", format=SMALL, **facts):
    query = urlencode({"format": format, "moves": moves, **facts})
    return client.post(f"/analysis/review/?{query}", {"side": side})


def send_many(client, games, side):
    queries = [addresses.query_of_game(game) for game in games]
    return client.post("/analysis/review/many/", {"games": queries, "side": side})


def finish_errands():
    while Errand.objects.exists():
        errands.run_next()


def report_of(round):
    finish_errands()
    return Client().post(f"/review/{round.pk}/progress/").json()


def test_a_newcomer_gets_a_review_a_row_in_my_games_progress_and_a_puzzle():
    client = Client()
    page = client.get(send(client, MISSES_A_BLOCK, white="<b>Ann</b>", black="B" * 35).url)
    round = Round.objects.get()
    assert page.context["start"]["sides"] == ["white"]
    assert (round.white, round.black, round.result) == (None, None, "black")
    assert round.black_name == f"{'B' * 29}…"
    assert client.post("/progress/catch-up/").json() == {"waiting": 1}
    assert report_of(round)["turning_point"] == 4
    mine = client.get("/my-games/")
    assert [row.outcome for row in mine.context["page"]] == ["lost"]
    assert '"badge">imported<' in mine.text
    assert "&lt;b&gt;Ann&lt;/b&gt;" in mine.text
    assert "Your accuracy" in mine.text
    assert "Missing a block" in client.get("/progress/").text
    assert "that you imported" in client.get("/puzzles/mine/", follow=True).text
    assert client.post("/progress/catch-up/").json() == {"waiting": 0}


def test_it_is_never_announced_learned_counted_or_played_on(guest, staff_client, decisions):
    under_way, heard = start_round(guest, SMALL, "computer"), []

    def hear(round, **_):
        heard.append(round)

    round_finished.connect(hear)
    round, unfinished = (imported(guest, moves, SMALL) for moves in (MISSES_A_BLOCK, UNFINISHED))
    assert heard == decisions == []
    assert not Round.objects.still_to_learn()
    for counted in (Round.objects.played_here(), Round.objects.in_play()):
        assert list(counted) == [under_way]
    assert Round.objects.resumable(guest, Format.parse(SMALL)) == under_way
    assert records.results(records.history(guest)) == []
    client = client_of(guest)
    assert client.get(f"/rounds/{unfinished.pk}/").url == f"/rounds/{unfinished.pk}/replay/"
    assert client.post(f"/rounds/{round.pk}/again/").status_code == 400
    imported(guest, "a1 b1", "6x6-4-off")
    assert "?format=6x6-4-off" not in staff_client.get("/admin/games/round/").text


@pytest.mark.parametrize(("side", "noted"), [(Side.WHITE, ["white"]), (None, [])])
def test_an_unfinished_game_has_a_turning_point(guest, side, noted):
    report = report_of(imported(guest, UNFINISHED, SMALL, side))
    assert report["turning_point"] == 4
    assert report["summary"] == (
        "The game is unfinished, and Black can force a win. White’s last mistake was 3. b1."
    )
    assert [each.side for each in Performance.objects.all()] == noted
    assert records.history(guest).get().outcome == "unfinished"


def test_a_resignation_in_the_record_is_kept(guest):
    send(client_of(guest), UNFINISHED, side="black", result="black")
    assert records.history(guest).get().outcome == "won"


def test_moves_in_a_guessed_order_are_not_judged(guest):
    client = client_of(guest)
    assert send(client, MISSES_A_BLOCK, guessed=8).status_code == 400
    page = client.get(send(client, MISSES_A_BLOCK, guessed=7).url)
    send(client, MISSES_A_BLOCK)  # a link that has lost the mark does not make the guess a fact
    report = report_of(Round.objects.get())
    assert "Their order is a guess" in page.text
    assert [move["given"] for move in report["moves"]] == [True] * 7 + [False]
    assert report["turning_point"] is None
    assert list(Performance.objects.values_list("accuracy", "mistakes")) == [(None, [])]
    assert not OwnPuzzle.objects.exists()


def test_the_same_line_is_kept_once_with_the_side_chosen_last(guest, outsider):
    client = client_of(guest)
    first = send(client, MISSES_A_BLOCK, white="Ann")
    finish_errands()
    again = send(client, "a4 c4 a4 c4 b4 c4 e4 c4", side="black")  # the same lanes
    assert again.url == first.url
    assert Round.objects.get().white_name == "Ann"
    assert Performance.objects.get().side == "black"
    assert not OwnPuzzle.objects.exists()
    assert send(client_of(outsider), MISSES_A_BLOCK).url != first.url


def test_under_random_only_the_directions_that_were_used_tell_lines_apart(guest):
    for directions in ("down-left", "down-up", "down", "left-up"):
        send(client_of(guest), "a1 b1", format="5x5-4-random", directions=directions)
    assert sorted(round.directions[0] for round in Round.objects.all()) == ["down", "left"]


def test_a_round_that_was_played_here_is_not_imported_too(guest):
    round = play(start_round(guest, SMALL, "computer"), MISSES_A_BLOCK)
    answer = send(client_of(guest), MISSES_A_BLOCK, white=round.white_name, black="Computer")
    assert answer.url == f"/review/{round.pk}/"


def test_anyone_may_read_it_and_only_its_owner_deletes_it_with_all_that_it_fed(guest, outsider):
    round = imported(guest, MISSES_A_BLOCK, SMALL)
    finish_errands()
    address, stranger = f"/review/{round.pk}/", client_of(outsider)
    assert "Copy link" in client_of(guest).get(address).text
    assert "Copy link" not in stranger.get(address).text
    assert stranger.post(f"{address}delete/").status_code == 403
    assert OwnPuzzle.objects.of(guest).count() == 1
    assert client_of(guest).post(f"{address}delete/").url == "/my-games/"
    assert not any(model.objects.exists() for model in (Round, Review, Performance, OwnPuzzle))


@pytest.mark.parametrize("is_imported_first", [True, False])
def test_deleting_it_leaves_the_puzzle_of_a_round_that_was_played_here(guest, is_imported_first):
    played = play(start_round(guest, SMALL, "computer"), MISSES_A_BLOCK)
    round = imported(guest, MISSES_A_BLOCK, SMALL)
    for each in (round, played) if is_imported_first else (played, round):
        while tasks.judge_next_moves(each.pk):
            pass
    assert OwnPuzzle.objects.count() == 1
    keeping.delete(round=round, player=guest)
    assert OwnPuzzle.objects.get().performance.round == played


def test_it_moves_at_sign_in_is_exported_and_is_erased(guest, owner):
    for player, moves in ((owner, "a1 b1"), (guest, "a1 b1"), (guest, MISSES_A_BLOCK)):
        imported(player, moves, SMALL)
    sign_in_and_keep(client_of(guest))
    finish_errands()
    export = players.export(owner)
    assert [(each["kind"], each["owner_side"]) for each in export["rounds"]] == [
        ("imported", "white")
    ] * 2
    assert (len(export["performances"]), len(export["own_puzzles"])) == (2, 1)
    players.delete_account(user=owner.user)
    assert not Round.objects.exists()


@pytest.mark.parametrize("term", ["is_rated", "is_in_event"])
def test_the_engine_keeps_out_of_a_round_that_the_asker_is_playing(room, guest, outsider, term):
    Round.objects.update(**{term: True})
    round, client, four = play(room.round, "4455"), client_of(guest), "7x6-4-down"
    for moves in ("4455", "5544", "44553", "445", "4433"):
        assert send(client, moves, format=four).status_code == 403
        assert client.post(f"/analysis/line/?moves={moves}").status_code == 403
    assert send(client, "d6 d5 e6 e5", format="7x6-4-up").status_code == 403
    listed = send_many(client, [game_of("44553"), game_of("11")], "white")
    assert [row.is_ticked for row in listed.context["rows"]] == [False, True]
    assert client.post("/analysis/line/?moves=4").status_code == 202
    shared = imported(outsider, "44553")
    assert client.post(f"/review/{shared.pk}/progress/").status_code == 403
    assert send(client, "4456", format=four).status_code == 302
    rounds.resign(round=round, side=Side.WHITE)
    assert send(client, "4455", format=four).status_code == 302


def test_a_file_is_listed_with_its_first_new_games_ticked(guest, rf, monkeypatch):
    monkeypatch.setattr(keeping, "MOST_AT_ONCE", 2)
    imported(guest, "11")
    request = rf.get("/analysis/")
    request.user, request.session = AnonymousUser(), client_of(guest).session
    games = [game_of(moves, white="Ann") for moves in ("11", "22", "", "33", "44")]
    page = unescape(offer_games(request, games, ["Game 6 is broken."]).text)
    ticked = [f'{addresses.query_of_game(game)}" checked' in page for game in games]
    assert ticked == [False, True, False, True, False]
    for words in ("kept already", "Game 6 is broken.", "Ann (5 games)", "no moves to review"):
        assert words in page


def test_a_name_says_which_side_was_theirs_in_each_chosen_game(guest):
    names = [("Ann", "Bo"), ("Bo", "Ann"), ("Bo", "Cy"), ("Cy", "ann")]
    games = [
        game_of(moves, white=white, black=black)
        for moves, (white, black) in zip(("11", "22", "33", "11"), names, strict=True)
    ]
    client = client_of(guest)
    unanswered = send_many(client, games, "")
    assert unanswered.status_code == 400
    assert [row.is_ticked for row in unanswered.context["rows"]] == [True] * 4
    page = client.get(send_many(client, games, "name:Ann").url)
    assert [round.owner_side for round in page.context["page"]] == ["", "black", "white"]
    assert "3 games are kept." in page.text
    assert "1 more has the same moves" in page.text


def test_200_games_are_one_errand_and_more_are_refused_before_they_are_read(guest):
    client = client_of(guest)
    refused = client.post("/analysis/review/many/", {"games": ["moves=?"] * 201, "side": "white"})
    assert "You chose 201 games. Choose at most 200" in refused.text
    lines = [f"{a}{b}{c}" for a in "1234567" for b in "1234567" for c in "1234567"]
    send_many(client, map(game_of, lines[:200]), "white")
    assert reviews.queue_of(guest.pk).count() == 200
    assert Errand.objects.count() == 1


def test_nothing_is_kept_past_the_limit(guest, monkeypatch):
    monkeypatch.setattr(keeping, "MOST_KEPT", 1)
    assert imported(guest, "11") == imported(guest, "11")
    with pytest.raises(Refusal, match="Delete some"):
        imported(guest, "22")


def test_queued_reviews_give_way_to_a_hint_and_go_on_with_no_page_open(guest, outsider, passage):
    for moves in ("a1 b1", "b1 c1", "c1 d1"):
        imported(guest, moves, SMALL)
    hints.ask(round=(theirs := play(start_round(outsider), "a1 g1 " * 3)), asker=outsider.pk)
    errands.run_next()
    assert rounds.find(theirs.pk).hints
    assert not Review.objects.filter(judged__gt=0)
    while Errand.objects.exists():
        passage.of(6 * 60)
        errands.run_next()
    assert Performance.objects.of(guest).count() == 3
