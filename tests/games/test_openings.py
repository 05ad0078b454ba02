"""Rounds that start from given moves."""

import re
from datetime import timedelta
from importlib import import_module
from itertools import cycle

import pytest
from django.apps import apps
from django.utils import timezone

from common.refusals import Refusal
from engine.rules.formats import FOUR_IN_A_ROW, Format
from engine.rules.gravity import Direction
from engine.rules.notation import read_position
from games.formats import openings
from games.forms.terms import TermsForm
from games.models import Round
from games.play import flags, local, records, rounds
from games.values.clocks import Clock
from games.values.terms import EVEN, Opening, Terms
from tests.support.people import play
from tests.support.reading import read_tree

THREE_MOVES = Opening(("a1", "b1", "a2"))


def start(player, terms):
    return local.start(player=player, terms=terms, opponent="device", strength="", side="white")


def again(round):
    return local.play_again(round_id=round.pk, player_id=round.owner_id)


def begin(opening):
    terms = Terms(FOUR_IN_A_ROW, Clock(60), opening=opening)
    return rounds.begin(Round(kind="room"), terms=terms)


def test_terms_survive_their_columns_and_their_form(db):
    opening = Opening(("c4", "c2", "f6"), (Direction.UP, Direction.LEFT))
    terms = Terms(Format.parse("6x6-4-random-3"), Clock(180, 2), is_match=True, opening=opening)
    assert rounds.find(rounds.begin(Round(), terms=terms).pk).terms == terms
    for form in (
        TermsForm(terms.query),
        TermsForm({"clock": "180+2", "match": "on"}, query=terms.query),
    ):
        assert form.is_valid()
        assert form.terms == terms


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ({"moves": "4444444"}, "Column d is full"),
        ({"moves": "1212121"}, "already over"),
        ({"moves": "c3", "format": "6x6-4-random"}, "needs a direction"),
        ({"format": "7x6-4-down-3"}, "third move|-3"),
    ],
)
def test_a_start_that_cannot_be_played_from_is_refused(query, words):
    form = TermsForm({}, query=query)
    assert re.search(words, form.errors.as_text())


def test_clocks_wait_for_a_move_by_each_player(db):
    round = play(begin(THREE_MOVES), "g1")
    assert not round.clock_has_started
    assert play(round, "g2").clock_has_started


def test_a_round_in_which_only_one_has_moved_is_aborted(db):
    round = play(begin(THREE_MOVES), "g1")
    Round.objects.update(deadline=timezone.now() - timedelta(seconds=2))
    assert flags.fall_if_due(rounds.find(round.pk))
    assert rounds.find(round.pk).ending == "aborted"


def test_given_moves_cannot_be_undone_and_do_not_count_in_a_match(guest):
    first = start(guest, Terms(FOUR_IN_A_ROW, is_match=True, opening=THREE_MOVES))
    with pytest.raises(Refusal, match="no move to take back"):
        local.undo(round_id=first.pk, player_id=guest.pk, version=0)
    second = again(play(first, "b1 a1 b1 a1"))
    assert (second.leg, second.first_leg_moves, second.moves) == (2, 2, ["a1", "b1", "a2"])


def test_an_even_opening_lasts_for_one_match(guest, monkeypatch):
    drawn = cycle(read_position(FOUR_IN_A_ROW, moves) for moves in ("12", "76"))
    monkeypatch.setattr(openings, "draw", lambda format: next(drawn))
    series = [start(guest, Terms(FOUR_IN_A_ROW, is_match=True, opening=EVEN))]
    for _ in range(2):
        series.append(again(local.resign(round_id=series[-1].pk, player_id=guest.pk)))
    assert [round.moves for round in series] == [["a1", "b1"], ["a1", "b1"], ["g1", "f1"]]
    assert records.as_json(series[0])["even_opening"]


def test_every_export_tells_of_given_moves_and_is_read_back(guest):
    format = Format.parse("9x9-5-off")
    round = play(start(guest, Terms(format, opening=THREE_MOVES)), "e5")
    assert records.as_json(round)["given_moves"] == 3
    for text, note in (
        (records.as_text(round), "Given: 3"),
        (records.as_sgf(round), "Given moves"),
    ):
        assert note in text
        assert read_tree(text, FOUR_IN_A_ROW).line.pieces == round.position.pieces


def test_an_export_with_threes_holds_only_the_directions_shown(guest):
    round = play(start(guest, Terms(Format.parse("9x9-5-random-3"))), "e5 d4 c3")
    assert len(records.as_json(round)["directions"]) == 2
    round = local.undo(round_id=round.pk, player_id=guest.pk, version=round.version)
    assert (len(round.directions), len(records.as_json(round)["directions"])) == (2, 1)


def test_rounds_of_an_older_release_get_their_terms(guest):
    opening = Opening(("c4", "c2", "f6"), (Direction.UP, Direction.LEFT))
    terms = Terms(Format.parse("6x6-4-random"), is_match=True, opening=opening)
    round = play(start(guest, terms), "d3")
    Round.objects.update(opening={}, is_match=False)
    import_module("games.migrations.0010_terms_of_earlier_rounds").fill_in(apps, None)
    assert rounds.find(round.pk).terms == terms
