from cProfile import Profile
from datetime import timedelta
from pstats import Stats

import pytest

from common import rows
from games.models import Round
from tests.support.people import start_round


@pytest.fixture
def round(guest):
    return start_round(guest)


def test_a_row_is_written_as_the_orm_would(round):
    values = {"moves": ["d1"], "time_away": timedelta(seconds=1.5), "deadline": round.started_at}
    assert rows.update(round, values | {"white_id": None})
    stored = Round.objects.get(pk=round.pk)
    assert {name: getattr(stored, name) for name in values} == values
    assert (stored.white_id, stored.black_id) == (None, round.black_id)


def test_a_row_that_has_changed_since_it_was_read_is_not_written(round):
    Round.objects.update(revision=round.revision + 1)
    assert not rows.update(round, {"moves": ["d1"]}, unchanged=("version", "revision"))
    assert Round.objects.get().moves == []


def test_a_move_is_stored_with_under_a_third_of_the_orms_work(round):
    """The day that this fails, `common.rows` should go."""
    move = {"moves": ["d1"], "move_times": [9], "version": 0, "changed_at": round.started_at}

    def calls_in(write):
        write()
        with Profile() as profile:
            write()
        return Stats(profile).total_calls

    ours = calls_in(lambda: rows.update(round, move, unchanged=("version", "revision")))
    orms = calls_in(lambda: Round.objects.filter(pk=round.pk, version=0, revision=0).update(**move))
    assert ours < orms / 3
