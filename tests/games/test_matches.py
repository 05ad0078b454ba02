from functools import partial

import pytest

from common.refusals import Refusal
from engine.rules.formats import FOUR_IN_A_ROW, Format
from engine.rules.match import Leg, match_result
from engine.rules.position import Result
from games.formats.catalog import named_format
from games.models import Round
from games.play import flags, local, records, rounds
from games.values.terms import Terms
from rooms.seats import seating
from rooms.table import play as room_play
from tests.support.people import WHITE_WINS, at_once, client_of, play, start_round
from tests.support.reading import read_tree
from tests.support.rooms import Table

WHITE_WINS_SLOWLY = f"g1 f1 {WHITE_WINS}"


def start(player, opponent="device", length="round", **options):
    choices = {"opponent": opponent, "strength": "casual", "side": "white"}
    return local.start(
        player=player, terms=Terms(FOUR_IN_A_ROW, is_match=length == "match"), **choices, **options
    )


def again(round):
    return local.play_again(round_id=round.pk, player_id=round.owner_id)


@pytest.mark.parametrize(
    ("first", "second", "result"),
    [
        (("white", 9), ("white", 4), "white"),
        (("draw", 0), ("black", 20), "black"),
        (("white", 5), ("black", 4), "black"),
        (("white", 4), ("black", 5), "white"),
        (("white", 5), ("black", 5), "draw"),
        (("draw", 0), ("draw", 0), "draw"),
        (("draw", 0), ("black", 0), "black"),
    ],
)
def test_points_decide_a_match_and_then_the_quicker_win(first, second, result):
    assert match_result(*(Leg(Result(won), moves) for won, moves in (first, second))) == result


def test_a_win_off_the_board_counts_the_winners_moves_so_far():
    assert [Leg.after(Result(side), 5).moves for side in ("white", "black")] == [3, 2]


def test_a_match_against_the_computer_swaps_sides_and_is_decided_once(guest, decisions):
    first = play(start(guest, "computer", length="match"), WHITE_WINS)
    assert decisions == []
    second = play(again(first), WHITE_WINS_SLOWLY)
    assert (second.computer_side, second.black, second.match_result) == ("white", guest, "black")
    assert rounds.find(first.pk).match_result == "white"
    assert decisions == [(second.pk, "black")]
    third = again(second)
    assert (third.leg, third.white, third.score) == (1, guest, {"white": 1, "black": 1, "draw": 0})


def test_on_one_device_the_start_alternates_and_the_score_follows_the_person(guest):
    second = again(play(start(guest, names=("Left", "Right")), WHITE_WINS))
    assert (second.white_name, second.black_name) == ("Right", "Left")
    assert second.score == {"white": 0, "black": 1, "draw": 0}
    assert again(second).white_name == "Right"  # a restart is the same round again


@pytest.mark.parametrize(
    ("given", "shown"), [(("", ""), ("Player 1", "Player 2")), (("Sam", "Sam"), ("Sam", "Sam 2"))]
)
def test_two_people_in_a_match_are_told_apart(guest, given, shown):
    round = start(guest, length="match", names=given)
    assert (round.white_name, round.black_name) == shown


def test_going_back_and_playing_again_goes_on_with_the_same_series(guest):
    first = play(start_round(guest), WHITE_WINS)
    second = play(again(first), "d1")
    assert (again(first).pk, rounds.find(second.pk).ending) == (second.pk, "")
    play(second, f"f1 {WHITE_WINS}")
    assert again(first).score == {"white": 2, "black": 0, "draw": 0}


@pytest.mark.django_db(transaction=True)
def test_playing_again_twice_at_once_makes_one_round(guest):
    first = play(start_round(guest), WHITE_WINS)
    assert len({round.pk for round in at_once(*[partial(again, first)] * 3)}) == 1


def test_a_rooms_second_round_starts_by_itself(passage, owner, guest, decisions):
    table = Table(owner, guest, is_match=True)
    table.play(WHITE_WINS_SLOWLY)
    with pytest.raises(Refusal, match="about to start"):
        table.offer(guest, "rematch")
    for seconds, leg in ((1, 1), (5, 2), (5, 2)):
        passage.serving(seconds)
        room_play.begin_second_legs()
        assert table.round.leg == leg
    second = table.play(WHITE_WINS)
    assert (second.white, decisions, Round.objects.count()) == (guest, [(second.pk, "white")], 2)


def test_staying_away_from_the_second_round_loses_it(passage, owner, guest):
    table = Table(owner, guest, "60+0", is_match=True)
    table.play(WHITE_WINS)
    passage.serving(6)
    room_play.begin_second_legs()
    passage.serving(46)
    flags.fall_where_due()
    assert (table.round.ending, table.round.match_result) == ("time", "black")


def test_closing_the_room_between_rounds_gives_up_the_match(owner, guest, decisions):
    room = seating.open_room(host=owner, terms=Terms(FOUR_IN_A_ROW, is_match=True))
    seating.join(code=room.code, player=guest, name="Friend")
    first = play(Round.objects.get(), WHITE_WINS)
    seating.close(code=room.code, player_id=owner.pk)
    assert decisions == [(first.pk, "black")]


def test_records_exports_and_the_admin_show_both_rounds_and_the_result(guest, staff_client):
    first = play(start(guest, length="match", names=("Left", "Right")), WHITE_WINS)
    second = play(again(first), WHITE_WINS_SLOWLY)
    client = client_of(guest)
    exported = client.get(f"/rounds/{first.pk}/export.json").json()
    assert (exported["match"], exported["leg"], exported["match_result"]) == (first.pk, 1, "white")
    assert exported["other_round"]["moves"] == second.moves
    for page in (
        client.get(f"/rounds/{second.pk}/replay/"),
        client.get(f"/rounds/{second.pk}/export.txt"),
        client.get("/my-games/"),
        staff_client.get(f"/admin/games/round/{second.pk}/change/"),
    ):
        assert "Round 2 of a match, which Left won." in page.text
        assert first.pk in page.text
    assert read_tree(records.as_text(second), FOUR_IN_A_ROW).line.landed == second.position.landed


@pytest.mark.parametrize(
    ("format", "is_lopsided"),
    [
        ("8x8-6-clockwise", True),
        ("8x8-6-random", True),
        ("15x15-5-off", True),
        ("7x6-4-down", False),
        ("3x3-3-off", False),
    ],
)
def test_a_match_is_suggested_where_starting_decides(owner, format, is_lopsided):
    assert named_format(Format.parse(format)).is_lopsided == is_lopsided
    for path in (f"/rooms/new/?format={format}", f"/games/{format}/"):
        assert ("big advantage" in client_of(owner).get(path, follow=True).text) == is_lopsided
