"""A database made by release 4d4d001 opens, and its players go on where they were."""

import gzip
import json
import sqlite3
from contextlib import closing
from types import SimpleNamespace

from tests.harness import sites
from tests.harness.visitor import Visitor
from tests.support.sites import QUICK

DATA = sites.ROOT / "tests" / "data"
KNOWN = json.loads((DATA / "database-v1.json").read_text())


def test_everyone_plays_on(new_folder, dial):
    folder = new_folder()
    for file in folder.glob("data/plumbline.sqlite3*"):
        file.unlink()
    with closing(sqlite3.connect(folder / "data" / "plumbline.sqlite3")) as database:
        database.executescript(gzip.decompress((DATA / "database-v1.sql.gz").read_bytes()).decode())
    settings = QUICK | {
        "PLUMBLINE_SECRET_KEY": KNOWN["secret_key"],
        "PLUMBLINE_SECONDS": "overdue_turn=2,idle_room=9999999999",
    }
    with sites.single(folder, settings) as site:
        host, guest = (
            SimpleNamespace(site=site, cookie_header=f"sessionid={KNOWN['sessions'][who]}")
            for who in ("host", "guest")
        )

        waiting = f"/r/{KNOWN['waiting_room']}/"
        Visitor(site).post(waiting, name="Newcomer")
        line = dial(host, waiting)
        line.do("move", square="d1")
        assert line.round["names"] == {"white": "Host", "black": "Newcomer"}

        lines = [dial(each, f"/r/{KNOWN['room_with_offer']}/") for each in (host, guest)]
        assert lines[0].first["room"]["offer"] == {"kind": "draw", "by": "guest", "until": 4}
        lines[1].do("move", square="e1")
        lines[0].do("offer", kind="takeback")
        lines[0].do("accept", kind="draw")
        lines[0].until(lambda _: lines[0].round["ending"] == "agreement")
        assert lines[0].round["landed"] == ["d1", "d2", "e1", "e2"]

        line = dial(guest, f"/rounds/{KNOWN['computer_round']}/")
        assert line.reach(4)["moves"][:3] == ["d1", "d1", "c1"]  # the computer owed a move
        assert line.round["elapsed_ms"] < 120_000
        line.do("undo")
        line.do("hint")
        line.until(lambda message: message["type"] == "hint")
