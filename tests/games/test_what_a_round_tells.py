"""What a round's pages and exports give away, and what a round remembers."""

import pytest
from django.test import Client

from accounts.players import take_over
from engine.rules.formats import FOUR_IN_A_ROW
from games.holdings import GameHoldings
from games.models import Round
from games.play import local, rounds
from games.values.terms import Terms
from tests.support.contests import account
from tests.support.people import WHITE_WINS, client_of, play, start_round
from tests.support.rooms import Table

PAGES = ["export.txt", "export.json", "export.sgf", "replay/"]


def start_match(player, **choices):
    terms = Terms(FOUR_IN_A_ROW, is_match=True)
    choices = {"opponent": "computer", "strength": "casual", "side": "white"} | choices
    return local.start(player=player, terms=terms, **choices)


def again(round):
    return local.play_again(round_id=round.pk, player_id=round.owner_id)


@pytest.mark.parametrize("flag", ["is_rated", "is_in_event"])
def test_a_contested_round_has_no_export_until_it_ends_and_never_names_its_room(owner, flag):
    table = Table(owner, account("Bea"), format="9x9-5-off")
    Round.objects.update(**{flag: True})
    round = table.play("e5")
    for page in PAGES[:3]:
        refusal = Client().get(f"/rounds/{round.pk}/{page}")
        assert (refusal.status_code, "still being played" in refusal.text) == (403, True)
    assert GameHoldings().export(owner)["rounds"] == []
    rounds.resign(round=round, side=round.turn)
    for page in ["", *PAGES]:
        response = Client().get(f"/rounds/{round.pk}/{page}", follow=True)
        assert (response.status_code, table.code in response.text) == (200, False)


def test_a_first_rounds_export_leaves_out_a_rated_second_in_play(guest):
    first = play(start_match(guest), WHITE_WINS)
    Round.objects.filter(pk=again(first).pk).update(is_rated=True)
    assert "other_round" not in Client().get(f"/rounds/{first.pk}/export.json").json()


def test_a_random_side_is_drawn_for_each_contest_and_alternates_within_a_match(guest):
    round, starts = start_match(guest, side="random"), set()
    for _ in range(25):
        starts.add(round.computer_side)
        second = again(local.resign(round_id=round.pk, player_id=guest.pk))
        assert second.computer_side != round.computer_side
        round = again(local.resign(round_id=second.pk, player_id=guest.pk))
    assert starts == {"white", "black"}
    assert round.score[round.computer_side] == 50


def test_a_round_remembers_an_undo(guest):
    round = play(start_round(guest), "4")
    assert not round.had_help
    local.undo(round_id=round.pk, player_id=guest.pk, version=round.version)
    assert rounds.find(round.pk).had_help


def test_resuming_never_goes_back_to_an_older_round(guest):
    play(start_round(guest), "4")
    last = start_round(guest)
    assert Round.objects.resumable(guest, FOUR_IN_A_ROW) == last
    play(last, WHITE_WINS)
    assert Round.objects.resumable(guest, FOUR_IN_A_ROW) is None


def test_a_look_back_at_the_first_round_leads_its_player_on_to_the_second(guest):
    first = play(start_match(guest), WHITE_WINS)
    replay, client = f"/rounds/{first.pk}/replay/", client_of(guest)
    assert "Play round 2" not in Client().get(replay).text
    assert f'action="/rounds/{first.pk}/again/"' in client.get(replay).text
    second = again(first)
    assert f'href="/rounds/{second.pk}/"' in client.get(replay).text
    play(second, WHITE_WINS)
    assert "Play round 2" not in client.get(replay).text


def test_a_take_over_leaves_the_guest_their_seat_against_that_account(owner, guest):
    opposed, own = Table(owner, guest).play(WHITE_WINS), start_round(guest)
    take_over(guest=guest, account=owner)
    assert rounds.find(opposed.pk).sides_of(owner.pk) == ["white"]
    assert rounds.find(own.pk).owner == owner
