import re

import pytest

from accounts import players
from accounts.holdings import HOLDINGS
from computer import memory, my_level, opponent
from computer.models import Defeat, LevelResult
from engine.opponent.computer import Computer
from engine.rules.formats import FOUR_IN_A_ROW
from engine.rules.notation import read_position
from engine.rules.position import Side
from games.models import Round
from games.play import local, rounds
from games.values.terms import Opening, Terms
from tests.support.people import WHITE_WINS, client_of, play, start_round

SETUP = "/four-in-a-row/"


def against(player, strength="mine", **choices):
    return start_round(player, opponent="computer", strength=strength, **choices)


def win(round):
    return rounds.resign(round=round, side=Side(round.computer_side))


def lose(round):
    return local.resign(round_id=round.pk, player_id=round.owner_id)


def again(round):
    return local.play_again(round_id=round.pk, player_id=round.owner_id)


def news(round):
    return client_of(round.owner).get(f"/rounds/{round.pk}/level/").json()["text"]


@pytest.mark.parametrize(
    ("choice", "strength", "level", "label"),
    [
        ("", "tactical", None, "tactical"),
        ("casual", "casual", None, "casual"),
        ("5", "", 5, "level 5"),
        ("12", "strategic", 12, "level 12"),
        ("mine", "", 3, "level 3"),
    ],
)
def test_the_set_up_starts_the_chosen_level(guest, choice, strength, level, label):
    page = client_of(guest).post(SETUP, {"strength": choice}, follow=True)
    round = Round.objects.get()
    assert (round.strength, round.level, round.is_my_level) == (strength, level, choice == "mine")
    assert f"· {label}" in page.text


@pytest.mark.parametrize("choice", ["0", "13", "five"])
def test_a_level_off_the_ladder_is_refused(guest, choice):
    page = client_of(guest).post(SETUP, {"strength": choice})
    assert (page.status_code, "Strength" in page.text) == (400, True)
    assert not Round.objects.exists()


def test_the_worker_plays_the_rounds_level_and_never_hurries_it(guest, monkeypatch):
    made = []
    monkeypatch.setattr(opponent, "Computer", lambda *how: made.append(how) or Computer(*how))
    round = against(guest, "9", format="9x9-5-off", side="black")
    opponent.play_turn(round.pk, round.version)
    assert [(level.number, seconds) for level, seconds, _ in made] == [(9, None)]
    assert len(rounds.find(round.pk).moves) == 1


def test_my_level_follows_results_through_play_again_and_says_so(guest, outsider):
    first = play(against(guest), WHITE_WINS)
    second = lose(again(first))
    assert [first.level, second.level, again(second).level] == [3, 5, 4]
    assert news(first) == "That moved you up to level 5."
    assert news(second) == "That moved you down to level 4, for a closer game."
    assert "Level 4 of 12 for now" in client_of(guest).get(SETUP).text
    assert (my_level.current(guest, "7x6-4-up"), my_level.current(outsider, FOUR_IN_A_ROW)) == (
        3,
        3,
    )


def test_a_chosen_level_counts_too_but_stays_as_chosen(guest):
    won = win(against(guest, "6"))
    assert (again(won).level, my_level.current(guest, FOUR_IN_A_ROW)) == (6, 5)
    assert news(won) == "That moved “My level” up to 5 in this game."
    assert news(lose(against(guest, "casual"))) == "That moved “My level” down to 4 in this game."
    assert news(lose(against(guest, "12"))) == ""
    assert "<td>Level 6</td><td>1</td>" in client_of(guest).get(SETUP).text


def test_a_match_is_one_result_at_one_level(guest):
    client_of(guest).post(SETUP, {"strength": "mine", "match": "on"})
    first = win(Round.objects.get())
    assert (first.leg, news(first)) == (1, "")
    second = win(again(first))
    assert [(each.points, each.level) for each in my_level.history(guest)] == [(1, 5)]
    assert (second.level, again(second).level) == (3, 5)


def test_what_shows_nothing_of_the_player_does_not_count(guest):
    again(against(guest))  # a restart
    play(start_round(guest), WHITE_WINS)  # two people
    given = read_position(FOUR_IN_A_ROW, "121212")
    win(
        local.start(
            player=guest,
            terms=Terms(FOUR_IN_A_ROW, opening=Opening.of(given)),
            opponent="computer",
            strength="mine",
            side="white",
        )
    )
    hinted = against(guest)
    Round.objects.filter(pk=hinted.pk).update(hints=[{"ply": 1, "square": "d1"}])
    assert "did not count" in news(play(hinted, WHITE_WINS))
    assert not my_level.history(guest)


def test_levels_are_merged_exported_and_deleted(guest, owner):
    win(against(owner))
    win(against(guest, "5"))
    lose(against(guest, format="7x6-4-up"))
    for holdings in HOLDINGS:
        holdings.move(guest, owner)
    exported = [(each["format"], each["level"]) for each in players.export(owner)["levels"]]
    assert exported == [("7x6-4-down", 5), ("7x6-4-down", 7), ("7x6-4-up", 2)]
    owner.delete()
    assert not LevelResult.objects.exists()


def test_two_people_may_give_their_names(guest):
    client, choices = client_of(guest), {"opponent": "device", "first": " Ada "}
    page = client.post(SETUP, choices | {"second": "x" * 31})
    assert "at most 30 characters" in page.text
    assert 'value=" Ada "' in page.text
    client.post(SETUP, choices | {"second": "Bo"})
    assert list(Round.objects.values_list("white_name", "black_name")) == [("Ada", "Bo")]
    assert "Ada" not in client.get(SETUP).text


def test_a_match_is_suggested_only_where_starting_matters_most(guest):
    assert "a match is fairer" in client_of(guest).get("/games/8x8-6-clockwise/").text
    assert "a match is fairer" not in client_of(guest).get(SETUP).text


def undone(round):
    round = play(round, "a1 b1")
    return local.undo(round_id=round.pk, player_id=round.owner_id, version=round.version)


def test_a_win_with_an_undo_does_not_count_but_a_loss_does(guest):
    assert "With a hint or an undo" in news(win(undone(against(guest))))
    client_of(guest).post(SETUP, {"strength": "mine", "match": "on"})
    first_round = win(undone(Round.objects.get(leg=1)))
    assert "did not count" in news(win(again(first_round)))
    assert not my_level.history(guest)
    assert (
        news(lose(undone(against(guest)))) == "That moved you down to level 2, for a closer game."
    )


def test_a_match_that_is_finished_early_counts_by_its_result(guest):
    client_of(guest).post(SETUP, {"strength": "mine", "match": "on"})
    second = play(again(play(Round.objects.get(), WHITE_WINS)), "a1 b1 a1 b1 c1 d1 c1 d1 f1")
    assert news(rounds.finish_match(round=second)) == "That moved you up to level 5."
    assert Defeat.objects.count() == 1  # the second round has no winner


def test_the_computer_does_not_regret_a_given_move(guest):
    def begun(moves):
        terms = Terms(FOUR_IN_A_ROW, opening=Opening.of(read_position(FOUR_IN_A_ROW, moves)))
        return local.start(
            player=guest, terms=terms, opponent="computer", strength="mine", side="white"
        )

    assert "With given moves" in news(play(begun("12"), "a1 b1 a1 b1 a1"))
    assert memory.regrets(begun("1")) == []
    assert memory.regrets(begun("121")) == ["b2"]


def test_change_set_up_keeps_the_names_for_their_owner_alone(guest, outsider):
    client = client_of(guest)
    page = client.post(SETUP, {"opponent": "device", "first": "Ada", "second": "Bo"}, follow=True)
    [link] = re.findall(r'href="([^"]*)">Change set-up', page.text)
    assert client.get(link).context["names"].initial == {"first": "Ada", "second": "Bo"}
    assert "Ada" not in client_of(outsider).get(link).text
    unnamed = start_round(guest)
    assert client.get(SETUP, {"after": unnamed.pk}).context["names"].initial == {}


def test_whoever_starts_from_a_position_has_the_side_to_move(guest):
    client, page = client_of(guest), SETUP + "?moves=d1&opponent=device"
    assert client.get(page).context["form"].initial["opponent"] == "device"
    client.post(page, {"opponent": "device", "first": "Ada", "second": "Bo"})
    client.post(page, {"opponent": "computer", "side": "white"})
    assert Round.objects.get(kind="device").black_name == "Ada"
    assert Round.objects.get(kind="computer").computer_side == "white"
