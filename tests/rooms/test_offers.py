from functools import partial

import pytest

from common.refusals import Refusal, Stale
from games.models import Round
from games.play import rounds
from rooms.live import absence
from rooms.models import Offer, Room
from rooms.table import play as actions
from rooms.table import snapshots
from tests.support.people import WHITE_WINS, at_once, play


def offer(room, player, kind):
    actions.offer(code=room.code, round_id=room.round_id, player_id=player.pk, kind=kind)


def answer(room, player, kind, accept=True):
    actions.answer(
        code=room.code, round_id=room.round_id, player_id=player.pk, kind=kind, accept=accept
    )
    return rounds.find(room.round_id)


def test_a_draw_offer_outlasts_its_makers_move(room, owner, guest):
    offer(room, owner, Offer.DRAW)
    play(room.round, "4")
    with pytest.raises(Refusal, match="your own offer"):
        answer(room, owner, Offer.DRAW)
    assert answer(room, guest, Offer.DRAW).ending == "agreement"


@pytest.mark.parametrize("refusal", ["move", "decline"])
def test_an_offer_ends_when_declined_or_played_past(room, owner, guest, refusal):
    offer(room, guest, Offer.DRAW)
    if refusal == "move":
        play(room.round, "4")
    else:
        answer(room, owner, Offer.DRAW, accept=False)
    with pytest.raises(Stale):
        answer(room, owner, Offer.DRAW)


@pytest.mark.parametrize(("moves", "left"), [("445", 2), ("4455", 2)])
def test_a_takeback_undoes_the_askers_own_last_move(room, owner, guest, moves, left):
    play(room.round, moves)
    offer(room, owner, Offer.TAKEBACK)
    assert len(answer(room, guest, Offer.TAKEBACK).moves) == left


@pytest.mark.django_db(transaction=True)
def test_both_pressing_rematch_at_once_makes_one_round_with_the_start_swapped(room, owner, guest):
    play(room.round, WHITE_WINS)
    at_once(*(partial(offer, room, player, Offer.REMATCH) for player in (owner, guest) * 2))
    rematch = Room.objects.get().round
    assert Round.objects.count() == 2
    assert (rematch.white, rematch.score) == (guest, {"white": 0, "black": 1, "draw": 0})


@pytest.mark.parametrize(("trouble", "left"), [(None, 0), ("outage", 32_000), ("stall", 36_000)])
def test_an_outage_restarts_the_minute(monkeypatch, trouble, left):
    now = 0
    monkeypatch.setattr(absence, "time", type("Clock", (), {"monotonic": lambda: now}))
    clock = absence.AbsenceClock()
    for now in range(0, 61, 4):
        if not (trouble == "stall" and 20 < now < 36):
            clock.note_health(not (trouble == "outage" and now == 28))
            clock.observe(is_absent=True)
    assert clock.remaining_ms == left


def test_a_move_respects_what_another_process_stored_meanwhile(room, owner, guest):
    about = {"code": room.code, "round_id": room.round_id, "square": "d1"}
    actions.move(**about, player_id=owner.pk, version=0)
    play(room.round, "1")
    with pytest.raises(Stale):
        actions.move(**about, player_id=guest.pk, version=1)
    assert actions.move(**about, player_id=owner.pk, version=2).moves == ["d1", "a1", "d1"]


def declined_in(room):
    told = snapshots.of_room(Room.objects.get(), None)["room"]
    return [(each["kind"], each["by"]) for each in told["declined"]]


@pytest.mark.parametrize("kind", Offer)
def test_a_refusal_is_told_until_the_offer_is_made_again(room, owner, guest, kind):
    play(room.round, WHITE_WINS if kind is Offer.REMATCH else "4")
    offer(room, owner, kind)
    answer(room, guest, kind, accept=False)
    assert declined_in(room) == [(kind, "host")]
    offer(room, owner, kind)
    answer(room, owner, kind, accept=False)  # withdrawn
    assert declined_in(room) == []


def test_playing_on_declines_a_draw_and_a_live_page_agrees_with_a_reload(room, owner, guest):
    offer(room, owner, Offer.DRAW)
    live = snapshots.of_room(Room.objects.get(), owner.pk)["room"]
    for declined in ([], [("draw", "host")], []):
        play(rounds.find(room.round_id), "4")
        reloaded = snapshots.of_room(Room.objects.get(), owner.pk)
        live = snapshots.without_lapsed_offers(live, reloaded["round"])
        assert (live, declined_in(room)) == (reloaded["room"], declined)
