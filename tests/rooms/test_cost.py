"""What a plain room asks of the database. Each query more lowers the load that a site holds."""

import pytest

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
