"""A real site, with catalogues that were extracted and compiled as a translator's are."""

import json
import re

from tests.harness.pseudo import PSEUDO, disguised
from tests.harness.visitor import Visitor
from tests.support.sites import open_room, sign_up


def test_two_players_in_one_room_each_read_their_own_language(start_site, with_pseudo, dial):
    site = start_site(**with_pseudo)
    path, guest = open_room(host := sign_up(site))
    page = guest.post("/language/", language=PSEUDO, back=path)
    assert page.path == path
    assert disguised("Skip to the content") in page.text
    script = Visitor(site).get(re.search(r'src="(/words/.+?)"', page.text)[1])
    assert json.dumps(disguised("Link copied.")) in script.text

    theirs, ours = dial(guest, path), dial(host, path)
    for _ in range(2):
        assert theirs.send("{")["message"] == disguised("That message is not JSON.")
        assert ours.send("{")["message"] == "That message is not JSON."
        # These are worded on the database's thread.
        assert theirs.ask("move", square="z99")["message"].startswith("⟦")
        assert "⟦" not in ours.ask("move", square="z99")["message"]
