"""`/readyz` is green only while the site can store a move and answer it."""

import threading
import time

import pytest
from celery.signals import task_postrun, task_prerun
from django.db import connection

from hosting.serving import vitals
from tests.harness.processes import wait_for
from tests.harness.visitor import Visitor

# The worker lives on, and so does its connection, but once the file exists it fetches nothing.
A_QUEUE_THAT_JAMS = """
import os, queue
from kombu.transport.memory import Channel

get = Channel._get

def get_unless_jammed(self, name, timeout=None):
    if name == "analysis" and os.path.exists("jammed"):
        raise queue.Empty
    return get(self, name, timeout)

Channel._get = get_unless_jammed
"""


@pytest.mark.django_db(transaction=True)
def test_a_database_that_can_only_be_read_is_not_ready(client):
    read_only = (
        "PRAGMA query_only"
        if connection.vendor == "sqlite"
        else "SET default_transaction_read_only"
    )
    for value, is_ready in (("on", False), ("off", True)):
        connection.cursor().execute(f"{read_only} = {value}")
        assert client.get("/readyz").json()["database"] is is_ready


def test_a_worker_that_is_alive_but_takes_no_tasks_is_not_ready(start_site, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(A_QUEUE_THAT_JAMS)
    site = start_site(PYTHONPATH=str(tmp_path))
    (site.folder / "jammed").touch()
    wait_for(lambda: not Visitor(site).get("/readyz").json["analysis_worker"], "the jam to show")
    (site.folder / "jammed").unlink()
    site.wait_until_ready()


@pytest.mark.parametrize(("seconds", "is_alive"), [(20, True), (40, False)])
def test_a_worker_in_a_long_task_is_ready_until_the_task_counts_as_hung(
    monkeypatch, seconds, is_alive
):
    task_prerun.send(None)
    later = time.monotonic() + seconds
    with monkeypatch.context() as patch:
        patch.setattr(time, "monotonic", lambda: later)
        vitals.examine("moves", threading.current_thread())
    task_postrun.send(None)
    assert vitals.is_alive("moves") is is_alive
