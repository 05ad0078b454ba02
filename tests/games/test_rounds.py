from functools import partial

import pytest
from django.utils import timezone

from common.refusals import Forbidden, Refusal, Stale, TooMany
from computer import adviser, opponent
from engine.rules.gravity import Direction
from games.models import Round
from games.play import local, records, rounds, snapshots, timer
from tests.support.boards import LAST_SQUARE_WIN
from tests.support.people import WHITE_WINS, at_once, client_of, play, start_round


def move(round, player, square="d1"):
    return local.move(round_id=round.pk, player_id=player.pk, version=round.version, square=square)


def undo(round, player):
    return local.undo(round_id=round.pk, player_id=player.pk, version=round.version)


def test_a_round_keeps_its_moves_times_result_and_ending(guest):
    round = rounds.find(play(start_round(guest), LAST_SQUARE_WIN).pk)
    assert (round.result, round.ending, len(round.moves)) == ("black", "line", 42)
    assert round.move_times == sorted(round.move_times)
    assert len(round.move_times) == 42


def test_the_timer_runs_by_the_servers_clock_and_stops_at_the_end(guest, passage):
    round = start_round(guest)
    passage.of(12)
    assert play(round, WHITE_WINS).elapsed_ms == 12_000
    passage.of(90)
    assert rounds.find(round.pk).elapsed_ms == 12_000


@pytest.mark.parametrize(("leaving", "played"), [("closed", 12_000), ("site killed", 20_000)])
def test_the_timer_leaves_out_time_away(guest, passage, leaving, played):
    round = start_round(guest)
    passage.of(12)
    if leaving == "closed":
        timer.pause(round.pk)
    passage.of(457)
    timer.keep_running([round.pk])
    assert rounds.find(round.pk).elapsed_ms == played
    passage.of(3)
    assert play(round, "4").move_times == [played + 3000]


def test_a_full_column_is_refused_and_the_turn_is_kept(guest):
    round = play(start_round(guest), "111111")
    with pytest.raises(rounds.Illegal, match="Column a is full"):
        move(round, guest, "a1")
    assert move(round, guest).position.pieces["d1"] == "white"


def test_a_repeated_move_changes_nothing(guest):
    round = start_round(guest)
    move(round, guest)
    with pytest.raises(Stale):
        move(round, guest)
    assert rounds.find(round.pk).moves == ["d1"]


@pytest.mark.django_db(transaction=True)
def test_of_moves_sent_at_once_exactly_one_is_stored(guest):
    round = start_round(guest)
    results = at_once(*(partial(move, round, guest, f"{column}1") for column in "abcd"))
    (stored,) = [each for each in results if isinstance(each, Round)]
    assert rounds.find(round.pk).moves == stored.moves


def test_nobody_but_the_owner_moves_and_not_for_the_computer(guest, outsider):
    round = start_round(guest, opponent="computer")
    with pytest.raises(Forbidden):
        move(round, outsider)
    with pytest.raises(Forbidden):
        local.move(round_id=round.pk, player_id=None, version=0, square="d1")
    with pytest.raises(Forbidden, match="not your turn"):
        move(move(round, guest), guest)


def test_the_computer_never_moves_for_two_people(guest):
    round = move(start_round(guest), guest)
    opponent.play_turn(round.pk, round.version)
    assert rounds.find(round.pk).moves == ["d1"]


def test_the_computer_can_start_and_a_doubled_task_moves_once(guest):
    round = start_round(guest, opponent="computer", side="black")
    for _ in range(2):
        opponent.play_turn(round.pk, 0)
    assert len(rounds.find(round.pk).moves) == 1


@pytest.mark.parametrize("interruption", ["undo", "restart"])
def test_an_answer_that_comes_after_an_undo_or_restart_is_dropped(guest, monkeypatch, interruption):
    round = move(start_round(guest, opponent="computer"), guest)
    following = []

    def think(computer, position, regrets):
        if interruption == "undo":
            following.append(move(undo(round, guest), guest, "a1"))
        else:
            following.append(
                move(local.play_again(round_id=round.pk, player_id=guest.pk), guest, "a1")
            )
        return "g1"

    with monkeypatch.context() as patch:
        patch.setattr(opponent.Computer, "move", think)
        opponent.play_turn(round.pk, round.version)
    assert not any("g1" in each.moves for each in Round.objects.all())
    opponent.play_turn(following[0].pk, following[0].version)
    assert len(rounds.find(following[0].pk).moves) == 2


def test_undo_goes_back_to_the_players_own_turn(guest):
    assert undo(play(start_round(guest), "445"), guest).moves == ["d1", "d1"]
    against_computer = undo(
        play(start_round(guest, opponent="computer", side="black"), "445"), guest
    )
    assert against_computer.moves == ["d1"]
    with pytest.raises(Refusal, match="no move to take back"):
        undo(against_computer, guest)


def test_undo_does_not_reshuffle_and_shows_no_coming_direction(guest):
    round = start_round(guest, "12x12-9-random")
    for _ in range(12):
        round = move(round, guest, round.position.landings()[0])
    drawn = list(round.directions)
    for _ in range(12):
        round = undo(round, guest)
    client = client_of(guest)
    assert snapshots.of_round(round)["directions"] == (Direction(drawn[0]),)
    assert records.as_json(round)["directions"] == drawn[:1]
    assert f"Directions: {drawn[0]}\n" in records.as_text(round)
    assert f'"directions": ["{drawn[0]}"]' in client.get(round.get_absolute_url()).text
    for _ in range(12):
        round = move(round, guest, round.position.landings()[-1])
    assert round.directions == drawn


def test_play_again_keeps_the_score(guest):
    round = local.play_again(round_id=play(start_round(guest), WHITE_WINS).pk, player_id=guest.pk)
    round = local.resign(round_id=round.pk, player_id=guest.pk)
    assert round.score == {"white": 1, "black": 1, "draw": 0}


def test_only_an_overdue_turn_is_queued_again(guest, django_capture_on_commit_callbacks):
    late, _ = (start_round(guest, opponent="computer", side="black") for _ in range(2))
    Round.objects.filter(pk=late.pk).update(computer_due_at=timezone.now())
    with django_capture_on_commit_callbacks() as queued:
        rounds.requeue_overdue_turns()
        rounds.requeue_overdue_turns()
    assert len(queued) == 1


def test_thinking_time_shrinks_as_the_queue_grows():
    times = [opponent.share_of_time(waited=0.2, waiting=count) for count in (1, 5, 50, 5000)]
    assert times == pytest.approx([0.9, 0.18, 0.018, 0.01])


def test_a_hint_is_noted_in_the_record(guest):
    round = play(start_round(guest), "12121")
    adviser.give_hint(round.pk, round.version)
    assert records.as_json(rounds.find(round.pk))["hints"] == [{"ply": 6, "square": "a4"}]


def test_a_room_round_gets_no_hint(owner, room):
    with pytest.raises(Forbidden):
        local.ask_for_hint(round_id=room.round_id, player_id=owner.pk)


@pytest.mark.parametrize("limit", ["rounds_per_min", "computer_moves_per_min", "analyses_per_min"])
def test_a_limit_stops_one_player_and_no_other(guest, outsider, settings, limit):
    settings.LIMITS = settings.LIMITS | {limit: 1}

    def use_everything(player):
        round = start_round(player, opponent="computer")
        local.ask_for_hint(round_id=round.pk, player_id=player.pk)
        move(round, player)

    use_everything(guest)
    with pytest.raises(TooMany, match="Wait a minute"):
        use_everything(guest)
    use_everything(outsider)


def test_a_resignation_stands_though_the_computer_moved_just_then(guest):
    round = move(start_round(guest, opponent="computer"), guest)
    opponent.play_turn(round.pk, round.version)
    resigned = rounds.resign(round=round, side=round.turn.other)
    assert (len(resigned.moves), resigned.result) == (2, "black")
