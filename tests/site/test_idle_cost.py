"""What an idle site keeps asking its database costs no more as its history grows."""

import re
from collections import Counter
from contextlib import contextmanager
from unittest import mock

import pytest
from django.conf import settings
from django.db import connection
from django.utils.module_loading import import_string

from benchmarks import history
from common import uptime
from common.mail import postman

ROWS_READ = "SELECT sum(seq_tup_read + coalesce(idx_tup_fetch, 0)) FROM pg_stat_xact_user_tables"


def run_everything_that_is_periodic():
    for entry in settings.CELERY_BEAT_SCHEDULE.values():
        if entry["schedule"] <= 3600:  # looking for lost guests must read every session
            import_string(entry["task"])()
    postman.claim_due(1)
    postman.tidy()
    with mock.patch.dict(settings.SECONDS, outage=0):  # so that the second gives an outage back
        uptime.note_serving()
        uptime.note_serving()


@contextmanager
def counting_work(counts):
    """SQLite counts the steps of its virtual machine, and PostgreSQL the rows that it reads."""

    def rows_read():
        with connection.connection.execute(ROWS_READ) as cursor:
            return int(cursor.fetchone()[0])

    def count(execute, sql, *arguments):
        if connection.vendor == "sqlite":
            counts.setdefault(sql, 0)
            connection.connection.set_progress_handler(lambda: counts.update([sql]), 1)
            return execute(sql, *arguments)  # its rows are fetched before the next statement
        before, result = rows_read(), execute(sql, *arguments)
        counts[sql] += rows_read() - before
        return result

    if connection.vendor == "postgresql":
        connection.cursor().execute("ANALYZE; SET LOCAL enable_seqscan = off")
    try:
        with connection.execute_wrapper(count):
            yield
    finally:
        if connection.vendor == "sqlite":
            connection.connection.set_progress_handler(None, 1)


@pytest.mark.django_db
def test_no_periodic_query_does_more_work_with_five_times_the_history(settings, caplog):
    settings.LEARNING_CPU_MINUTES_A_DAY = 0
    work = []
    for rounds, mark in ((3000, "A"), (12_000, "B")):
        history.add(rounds, mark)
        run_everything_that_is_periodic()
        work.append(Counter())
        with counting_work(work[-1]):
            run_everything_that_is_periodic()
    less, more = work
    assert {"games_round", "rooms_room", "events_event"} <= set(re.findall(r"\w+", " ".join(more)))
    grown = [
        f"{less[sql]} to {more[sql]}: {sql}" for sql in more if more[sql] > less[sql] * 1.1 + 10
    ]
    assert not grown, "\n".join(grown)
    assert "failed" not in caplog.text
