"""An event is shared by readers of several languages, and holds none of them."""

import asyncio
import json
import re

from django.test import Client

from common.stand_ins import StandIn
from engine.rules.position import Result
from events.live import feed, snapshots
from events.models import DEFAULT_NAME, Event
from events.running import lifecycle, results
from events.running.sweeping import move_events_on
from tests.support.events import fresh, make_event, started_event
from tests.support.languages import disguised, pseudo
from tests.support.people import client_of


def drawn(owner):
    event = started_event(owner, "A B", heats=1)
    board = event.pairings.get()
    results.set_result(code=event.code, by=owner, pairing_id=board.pk, result=Result.DRAW)
    move_events_on()
    return fresh(event)


class Reader:
    shown, watched = None, frozenset()

    def __init__(self, language):
        self.language, self.heard = language, []

    async def show(self, state, text):
        self.shown = state
        self.heard += [json.loads(text)] if text else []


def publish(states, readers):
    async def in_turn():
        shared = feed.follow("ACEFHK", readers[0])
        shared.followers.update(readers)
        for state in states:
            await shared._publish(state)
        shared.followers.clear()  # which ends its task
        await shared._task

    asyncio.run(in_turn())


def test_the_default_name_is_stored_in_no_language(owner):
    client = client_of(owner)
    with pseudo():
        offered = disguised("Club night")
        assert f'value="{offered}"' in client.get("/events/new/").text
        page = client.post("/events/new/", {"name": offered}, follow=True).text
        assert f"<h1><bdi>{offered}</bdi></h1>" in page
    assert Event.objects.get().name == DEFAULT_NAME


def test_each_follower_of_one_feed_reads_their_own_language(owner):
    event = make_event(owner, system="arena")
    before = snapshots.read(event.code)
    Event.objects.update(minutes=45)  # which only the summary tells of
    states = [before, snapshots.read(event.code), snapshots.read(event.code)]
    with pseudo() as other:
        publish(states, readers := [Reader("en-gb"), Reader(other)])
    shapes = [[each["event"]["summary"][0] for each in reader.heard] for reader in readers]
    assert shapes[0] == ["Arena, 30 minutes", "Arena, 45 minutes"]
    assert shapes[1] == [disguised("Arena, %(count)d minutes") % {"count": n} for n in (30, 45)]


def test_an_erased_name_is_worded_on_pages_but_not_in_files(owner):
    event = drawn(owner)
    event.entrants.filter(name="A").update(name=StandIn.DELETED)
    paths = [f"/e/{event.code}/{sheet}.csv" for sheet in ("standings", "boards")]
    in_english = [Client().get(path).text for path in paths]
    with pseudo():
        page = Client().get(f"/e/{event.code}/results/").text
        assert [Client().get(path).text for path in paths] == in_english
    assert "<bdi>Deleted player" not in page
    assert f"<bdi>{disguised('Deleted player')}" in page
    assert "rank,name,points,opponents,quality,wins," in in_english[0]


def test_german_leaves_the_points_that_programs_read(owner):
    event, client = drawn(owner), Client(headers={"Accept-Language": "de"})
    page = client.get(event.get_absolute_url()).text
    assert '<html lang="de"' in page
    assert re.findall(r'data-points="(.*?)"', page) == ["0.5", "0.5"]
    assert 'data-scored="0.5"' in client.get(f"/e/{event.code}/results/").text


def test_an_organisers_pages_have_no_unmarked_words(owner):
    event, client = started_event(owner, "A B C", computer="casual"), client_of(owner)
    home = event.get_absolute_url()
    paths = ["/events/", home, f"{home}screen/", f"{home}results/"]
    paths += [each.first().get_absolute_url() for each in (event.entrants, event.pairings)]
    with pseudo():
        pages = [client.get(path).text for path in paths]
        lifecycle.end(code=event.code, by=owner)
        pages.append(client.get(home).text)
    for page in pages:
        main = re.sub(
            r"(?s)<script.*?</script>", "", page[page.index("<main") : page.index("</main>")]
        )
        text = re.sub(r"<[^>]*>", " ", main)
        while re.search("⟦[^⟦⟧]*⟧", text):
            text = re.sub("⟦[^⟦⟧]*⟧", "", text)
        assert re.findall("[a-z]{3,}", text.replace("testserver", "")) == []
