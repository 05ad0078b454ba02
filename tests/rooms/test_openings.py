"""Rooms that start from a position, turn in threes, or are finished early."""

import pytest

from common.refusals import Refusal
from engine.rules.formats import FOUR_IN_A_ROW
from engine.rules.position import Position
from games.formats import openings
from games.play import flags
from games.values.terms import EVEN, Opening
from rooms.models import Room
from rooms.seats import seating
from rooms.table import play
from tests.harness.visitor import Visitor
from tests.support.people import client_of
from tests.support.rooms import Table, open_room_with

GIVEN = Opening(("d1", "d2", "c1"))


def joined(owner, guest, query, **fields):
    client_of(owner).post(f"/rooms/new/?{query}", fields)
    seating.join(code=Room.objects.get().code, player=guest, name="Friend")
    return Room.objects.get()


def test_whoever_starts_makes_the_first_move_after_the_given_ones(owner, guest):
    round = joined(owner, guest, "format=7x6-4-down&moves=d1,d2,c1", starter="host").round
    assert (round.given_moves, round.turn, round.black) == (3, "black", owner)


def test_a_shared_design_keeps_its_name_in_the_invitation(owner, client):
    path = client_of(owner).post("/rooms/new/?format=5x5-4-clockwise-3&name=Skyfall").url
    assert "Skyfall" in client.get(path).text


def test_given_moves_keep_their_random_directions(owner, guest):
    query = "format=6x6-4-random-3&moves=c4,c2,f6,a3&directions=up,left"
    position = joined(owner, guest, query).round.position
    assert (position.landed, position.direction) == (("c6", "c5", "f6", "a3"), "left")


@pytest.mark.parametrize(
    ("query", "cause"), [("moves=d1,z9", "cannot be set up"), ("moves=1212121", "already over")]
)
def test_a_bad_position_is_refused_with_its_cause(owner, query, cause):
    page = client_of(owner).post(f"/rooms/new/?{query}")
    assert (page.status_code, cause in page.text, Room.objects.exists()) == (400, True, False)


@pytest.mark.parametrize("leave", [seating.close, seating.remove_guest])
def test_given_moves_commit_the_host_to_nothing(owner, guest, decisions, leave):
    leave(code=joined(owner, guest, "moves=d1,d2,c1").code, player_id=owner.pk)
    assert not any(result for _, result in decisions)


@pytest.mark.parametrize("moves", ["", "a1"])
def test_each_player_still_has_a_first_move_to_make(passage, owner, guest, moves):
    table = Table(owner, guest, "30+0", opening=GIVEN)
    table.play(moves)
    with pytest.raises(Refusal, match="no move to take back"):
        table.offer(owner, "takeback")
    passage.serving(46)
    flags.fall_where_due()
    assert table.round.ending == "aborted"


def test_a_rematch_starts_from_the_same_position_with_the_colours_swapped(owner, guest):
    table = Table(owner, guest, opening=GIVEN)
    play.resign(**table.about(owner))
    for player in (owner, guest):
        table.offer(player, "rematch")
    assert (table.round.moves, table.round.white) == (list(GIVEN.moves), guest)


def test_a_match_has_one_even_opening_and_its_rematch_another(passage, owner, guest, monkeypatch):
    drawn = (Position.after(FOUR_IN_A_ROW, [first, "d1"]) for first in ("a1", "b1"))
    monkeypatch.setattr(openings, "draw", lambda format: next(drawn))
    table, starts = Table(owner, guest, is_match=True, opening=EVEN), []
    for _ in range(2):
        starts.append(table.round.moves[0])
        play.resign(**table.about(owner))
        passage.serving(6)
        play.begin_second_legs()
    for player in (owner, guest):
        table.offer(player, "rematch")
    assert [*starts, table.round.moves[0]] == ["a1", "a1", "b1"]


def test_either_player_finishes_a_dead_round_and_a_watcher_cannot(host, dial):
    path, guest = open_room_with(host, "3x3-3-off&moves=a3,b3,c3,b2,a2,a1,b1")
    black, white, watcher = dial(host, path), dial(guest, path), dial(Visitor(host.site), path)
    assert white.ask("finish_draw")["code"] == "invalid"
    black.do("move", square="c1")
    assert white.reach(8)["dead"]
    assert watcher.ask("finish_draw")["code"] == "forbidden"
    black.do("finish_draw")
    assert (black.round["ending"], black.round["result"]) == ("dead", "draw")
