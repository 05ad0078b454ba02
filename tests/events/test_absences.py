"""Nobody who is missing holds up the rest, and nobody is missing while the site is down."""

import pytest
from django.utils import timezone

from common import uptime
from engine.rules.formats import FOUR_IN_A_ROW
from events.models import Entrant
from events.running import cut_off, entries, lifecycle
from events.running.sweeping import move_events_on
from games.play import flags, holds
from games.values.terms import Opening, Terms
from rooms.models import Presence
from tests.support.events import fresh, make_event, points, round_of, started_event, win
from tests.support.people import play


@pytest.fixture
def wait(passage):
    """Lets time pass, with a sweep every five seconds and some entrants at their board."""

    def wait(seconds, *present, is_serving=True):
        for _ in range(seconds // 5):
            (passage.serving if is_serving else passage.of)(5)
            Presence.objects.all().delete()
            for entrant in present:
                for board in entrant.event.pairings.in_play().of(entrant):
                    seat = {"room": board.room, "player_id": entrant.player_id}
                    Presence.objects.create(channel=entrant.pk, **seat)
            flags.fall_where_due()
            move_events_on()

    return wait


@pytest.fixture
def board(owner, passage):
    return started_event(owner, "A B").pairings.get()


def outcome(board):
    """White's and Black's points, and whether each is still playing."""
    entrants = [Entrant.objects.get(pk=each) for each in (board.white_id, board.black_id)]
    return [(points(board.event)[each.name], each.state) for each in entrants]


def test_a_no_show_forfeits_to_an_opponent_who_came_even_briefly(board, wait):
    wait(5, board.black)
    wait(65)
    assert outcome(board) == [(0, "sitting_out"), (1, "playing")]


def test_black_can_be_the_no_show(board, wait):
    play(round_of(board), "d1")
    wait(70, board.white)
    assert outcome(board) == [(1, "playing"), (0, "sitting_out")]


def test_two_no_shows_both_forfeit(board, wait):
    wait(70)
    assert outcome(board) == [(0, "sitting_out")] * 2


@pytest.mark.parametrize(("dropped", "is_held"), [(2, True), (1, False)])
def test_a_board_made_while_both_are_cut_off_waits_for_them(owner, wait, dropped, is_held):
    event = make_event(owner, "A B")
    for entrant in event.entrants.all()[:dropped]:
        cut_off.note(entrant.player_id, is_cut_off=True)
    lifecycle.start(code=event.code, by=owner)
    board = event.pairings.get()
    wait(90)
    assert round_of(board).is_over is not is_held
    wait(280)
    assert outcome(board) == [(0, "sitting_out")] * 2


def test_someone_who_walks_away_loses_without_anyone_claiming(board, wait):
    play(round_of(board), "d1 d1")
    wait(110, board.black)
    assert not round_of(board).is_over
    wait(15, board.black)
    assert outcome(board) == [(0, "sitting_out"), (1, "playing")]


def test_a_board_that_both_have_left_is_called_off(board, wait):
    play(round_of(board), "d1 d1")
    wait(125)
    assert outcome(board) == [(0, "sitting_out")] * 2
    assert fresh(board.event).is_over


def test_a_slow_player_who_is_there_is_never_hurried(board, wait):
    play(round_of(board), "d1 d1")
    wait(130, board.white)
    assert not round_of(board).is_over


def test_an_outage_forfeits_nobody(board, wait):
    play(round_of(board), "d1 d1")
    wait(5, board.white, board.black)
    wait(130, is_serving=False)
    wait(15, board.black)
    assert not round_of(board).is_over


def test_a_swiss_waits_a_while_for_those_who_sit_out_and_then_ends(owner, wait, settings):
    settings.SECONDS["event_idle"] = 60
    event = started_event(owner, "A B C D")
    wait(70)
    assert fresh(event).stalled_seconds is not None
    for board in event.pairings.all():
        entries.choose_state(code=event.code, player=board.white.player, state="playing")
    wait(5)
    assert (fresh(event).heat, fresh(event).stalled_seconds) == (2, None)
    wait(140)
    assert fresh(event).ending == "nobody_returned"


def test_an_arenas_time_stands_still_during_an_outage(owner, passage):
    event = started_event(owner, "A B", "arena", minutes=5)
    win(event.pairings.get())
    passage.of(600)
    move_events_on()  # the workers were up before the site
    assert not fresh(event).is_over
    uptime.note_serving()
    move_events_on()
    assert (fresh(event).pairs_until - event.pairs_until).total_seconds() == 600
    assert event.pairings.in_play().exists()


@pytest.mark.parametrize(
    ("white_comes", "expected"), [(True, (1, "playing")), (False, (0, "sitting_out"))]
)
def test_given_moves_do_not_show_that_anybody_came(owner, wait, white_comes, expected):
    terms = Terms(FOUR_IN_A_ROW, opening=Opening(("d1", "d1", "c1")))
    board = started_event(owner, "A B", terms=terms).pairings.get()
    wait(5, *[board.white] * white_comes)
    wait(65)
    assert outcome(board) == [expected, (0, "sitting_out")]


def test_nobody_is_away_while_their_round_is_held(board, wait):
    holds.hold(play(round_of(board), "d1 d1").pk, since=timezone.now())
    wait(200)
    assert not round_of(board).is_over
    wait(230)
    assert round_of(board).is_over
