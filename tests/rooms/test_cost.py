"""What a plain room asks of the database. Each query more lowers the load that a site holds."""

from datetime import timedelta

import pytest

from common import rows
from games.models import Round
from rooms.models import Room
from rooms.table import play
from tests.support.rooms import Table

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def table(owner, guest):
    return Table(owner, guest)


@pytest.fixture
def queries_to(table, django_assert_max_num_queries):
    """The first word of each statement that an action makes."""

    def queries_to(action, player, **details):
        about = table.about(player)
        with django_assert_max_num_queries(20) as made:
            action(**about, **details)
        return [
            each["sql"].split()[0]
            for each in made
            if each["sql"] not in ("BEGIN", "BEGIN IMMEDIATE", "COMMIT")
        ]

    return queries_to


def test_a_move_is_one_write_once_its_round_has_been_read(queries_to, owner, guest):
    assert queries_to(play.move, owner, version=0, square="a1") == ["SELECT", "UPDATE"]
    assert queries_to(play.move, guest, version=1, square="b1") == ["UPDATE"]


def test_a_winning_move_asks_nothing_for_matches_ratings_or_events(table, queries_to, owner):
    table.play("a1 b1 a1 b1 a1 b1")
    assert queries_to(play.move, owner, version=6, square="a1") == ["UPDATE"]
    assert table.round.result == "white"


def test_a_row_is_written_and_read_as_the_orm_would(table):
    round = table.round
    values = {"moves": ["d1"], "time_away": timedelta(seconds=1.5), "deadline": round.started_at}
    assert rows.update(round, values | {"white_id": None})
    for stored in (Round.objects.get(pk=round.pk), rows.get(Round, round.pk, for_update=True)):
        assert {name: getattr(stored, name) for name in values} == values
        assert (stored.white_id, stored.black_id) == (None, round.black_id)
    assert rows.get(Room, "nobody") is None


def test_a_row_that_has_changed_since_it_was_read_is_not_written(table):
    round = table.round
    Round.objects.update(revision=1)
    assert not rows.update(round, {"moves": ["d1"]}, unchanged=("version", "revision"))
    assert table.round.moves == []
