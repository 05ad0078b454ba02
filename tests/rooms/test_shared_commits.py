"""Moves that wait together share a commit, and one's trouble is never another's."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
from django.db import IntegrityError, connection, connections, transaction

from common.refusals import Stale
from common.sockets import database
from common.sockets.commits import SharedCommits
from rooms.models import Presence
from rooms.table import play
from tests.support.rooms import Table

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(autouse=True)
def _a_thread_whose_connection_is_closed_afterwards(monkeypatch):
    with ThreadPoolExecutor(1) as thread:
        monkeypatch.setattr(database, "_threads", thread)
        yield
        thread.submit(connections.close_all).result()


@pytest.fixture
def tables(owner, guest):
    return [Table(owner, guest) for _ in range(2)]


@pytest.fixture
def moves(tables, owner):
    return [partial(play.move, **each.about(owner), version=0, square="d1") for each in tables]


def run_together(*jobs):
    async def run():
        commits = SharedCommits()
        return await asyncio.gather(*map(commits.run, jobs), return_exceptions=True)

    return asyncio.run(run())


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL groups its own commits.")
def test_jobs_that_wait_together_are_answered_after_one_commit():
    order = []

    def job():
        order.append("ran")
        transaction.on_commit(lambda: order.append("stored"))

    run_together(job, job)
    assert order == ["ran", "ran", "stored", "stored"]


def test_a_move_sent_twice_is_stored_once_and_spoils_no_other(tables, moves):
    outcomes = run_together(moves[0], moves[0], moves[1])
    assert [isinstance(each, Stale) for each in outcomes].count(True) == 1
    assert [each.round.moves for each in tables] == [["d1"], ["d1"]]


@pytest.mark.parametrize(
    ("failing", "error"),
    [
        (lambda: 1 / 0, ZeroDivisionError),
        # A foreign key is checked only at the commit.
        (lambda: Presence.objects.create(channel="a", room_id="nobody"), IntegrityError),
    ],
)
def test_a_job_that_fails_takes_no_move_with_it(tables, moves, failing, error):
    first, failure, second = run_together(moves[0], failing, moves[1])
    assert isinstance(failure, error)
    assert [first.moves, second.moves] == [each.round.moves for each in tables] == [["d1"], ["d1"]]
