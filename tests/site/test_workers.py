"""Whatever befalls a worker, the computer's turn is answered."""

import redis

from tests.harness.processes import wait_for
from tests.harness.visitor import Visitor
from tests.support.sites import children, is_gone, open_room, sign_up

SLOW_TASK_IMPORTS = """
import sys, time

def dawdle(event, details):
    if event == "exec" and getattr(details[0], "co_filename", "").endswith("accounts/tasks.py"):
        time.sleep(2)

sys.addaudithook(dawdle)
"""
A_CONSUMER_THAT_FAILS_ONCE = """
from celery.worker.consumer.tasks import Tasks

start, failed = Tasks.start, set()

def start_or_fail(self, consumer):
    if consumer.hostname not in failed:
        failed.add(consumer.hostname)
        raise RuntimeError("out of the blue")
    start(self, consumer)

Tasks.start = start_or_fail
"""


def site_that_first_runs(code, start_site, folder):
    (folder / "sitecustomize.py").write_text(code)
    return start_site(PYTHONPATH=str(folder))


def get_a_reply_and_a_hint(site, dial):
    player = Visitor(site)
    line = dial(player, player.post("/four-in-a-row/").path)
    line.do("move", square="d1")
    line.reach(2)
    line.do("hint")
    line.until(lambda _: any(message["type"] == "hint" for message in line.heard))


def set_thinking(site, dial):
    """A socket whose reply is being worked out, and the process that is at it."""
    player = Visitor(site)
    (worker,) = [child for child in children(site) if "moves" in child.cmdline()]
    line = dial(player, player.post("/games/19x19-6-off/", strength="strategic").path)
    before = worker.cpu_times().user
    line.do("move", square="j10")
    wait_for(lambda: worker.cpu_times().user > before + 0.1, "the worker to be thinking")
    return line, worker


def test_every_embedded_worker_knows_every_task_however_slow_the_start(start_site, dial, tmp_path):
    site = site_that_first_runs(SLOW_TASK_IMPORTS, start_site, tmp_path)
    get_a_reply_and_a_hint(site, dial)
    assert "Traceback" not in site.services["web"].output


def test_an_embedded_worker_that_fails_is_started_again(start_site, dial, tmp_path):
    site = site_that_first_runs(A_CONSUMER_THAT_FAILS_ONCE, start_site, tmp_path)
    get_a_reply_and_a_hint(site, dial)
    assert "The moves worker stopped" in site.services["web"].output


def test_a_worker_carries_on_when_redis_goes_in_the_middle_of_a_task(start_site, dial):
    site = start_site(with_redis=True)
    line, _ = set_thinking(site, dial)
    site.services["redis"].stop()
    line.reach(2)
    site.services["redis"].start()
    get_a_reply_and_a_hint(site, dial)


def test_on_redis_an_idle_socket_hears_the_next_move_and_a_dead_workers_move_arrives_once(
    start_site, dial
):
    site = start_site(with_redis=True, PLUMBLINE_SECONDS="heartbeat=600,overdue_turn=2")
    host = sign_up(site)
    path, guest = open_room(host)
    idle = dial(guest, path)
    clients = redis.Redis.from_url(site.env["REDIS_URL"]).client_list
    wait_for(
        lambda: any(int(client["idle"]) > 5 for client in clients("pubsub")),
        "the subscription to be idle for longer than any timeout",
    )
    dial(host, path).do("move", square="d1")
    assert idle.reach(1)["landed"] == ["d1"]

    line, worker = set_thinking(site, dial)
    worker.kill()
    line.do("sync")
    assert len(line.round["moves"]) == 1
    line.reach(2)
    line.do("move", square="a1")
    assert line.reach(4)["version"] == 4

    workers = children(site)
    site.services["web"].stop()
    wait_for(lambda: all(map(is_gone, workers)), "the workers to follow their parent")
