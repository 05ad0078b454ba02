"""A restart of the site costs nobody time, and decides no round."""

from tests.harness.processes import wait_for
from tests.harness.visitor import Visitor
from tests.support.sites import sign_up

# What the database holds when the site has been down for ten minutes. The second round's flag
# was due a moment before the site stopped.
TEN_MINUTES_PASS = """
from datetime import timedelta
from django.db.models import F, Min

earlier = lambda *fields: {{name: F(name) - timedelta(minutes=10) for name in fields}}
Round.objects.update(**earlier("started_at", "changed_at", "deadline"))
Pulse.objects.update(**earlier("at"))
stopped_at = Pulse.objects.aggregate(at=Min("at"))["at"]
Round.objects.filter(pk="{overdue}").update(deadline=stopped_at - timedelta(seconds=1))
"""


def test_a_site_that_is_killed_in_timed_rounds_gives_the_time_back(start_site, dial):
    site = start_site()
    host = sign_up(site)

    def timed_room(moves):
        path, guest = host.post("/rooms/new/", starter="host", clock="180+2").path, Visitor(site)
        guest.post(path, name="Friend")
        lines = dial(host, path), dial(guest, path)
        for ply in range(moves):
            lines[ply % 2].reach(ply)
            lines[ply % 2].do("move", square="d1")
        return path, lines[0].reach(moves)

    (_, overdue), (unbegun, _), (running, before) = map(timed_room, (2, 0, 2))
    site.services["web"].stop()
    site.manage("shell", "-c", TEN_MINUTES_PASS.format(overdue=overdue["id"]))
    site.services["web"].start()

    # With no page open, this flag falls. So the sweeper has seen the other rounds too.
    record = f"/rounds/{overdue['id']}/export.json"
    wait_for(lambda: host.get(record).json["ending"] == "time", "the overdue flag to fall")
    assert dial(host, unbegun).round["ending"] is None
    line = dial(host, running)
    was, now = before["clock"]["left_ms"], line.round["clock"]["left_ms"]
    assert line.round["ending"] is None
    assert all(abs(now[side] - was[side]) < 30_000 for side in was)  # of the 600,000 that passed
    line.do("move", square="e1")
