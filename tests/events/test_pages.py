import csv
import json
import re

import pytest
from django.test import Client

from accounts import players
from accounts.bots.making import make_bot
from events.live import snapshots
from events.models import Entrant, Event
from events.running import entries, lifecycle
from events.running.sweeping import move_events_on
from rooms import codes
from tests.support.events import enter, make_event, round_of, started_event, win
from tests.support.people import PASSWORD, WHITE_WINS, client_of, play, start_round

HOSTILE = "=<script>alert(1)</script>"


def test_an_empty_form_makes_an_arena(owner):
    response = client_of(owner).post("/events/new/")
    event = Event.objects.get()
    assert response.url == f"/e/{event.code}/"
    assert (event.system, event.minutes, event.format) == ("arena", 30, "7x6-4-down")


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"format": "2x2-9-down"}, "width"),
        ({"clock": "3d"}, "one sitting"),
        ({"system": "swiss", "rounds": 16}, "less than or equal to 15"),
        ({"minutes": 0}, "greater than or equal to 1"),
    ],
)
def test_bad_settings_are_explained_and_the_rest_is_kept(owner, fields, message):
    page = client_of(owner).post("/events/new/", {"name": "Winter Cup", **fields}).text
    assert re.search(f"errorlist.*{message}", page, re.IGNORECASE)
    assert 'value="Winter Cup"' in page
    assert not Event.objects.exists()


def test_running_it_again_keeps_the_settings_and_leads_the_players_on(owner):
    client = client_of(owner)
    fields = {
        "format": "9X9-5-Left",
        "system": "swiss",
        "rounds": 4,
        "clock": "60+2",
        "match": "on",
    }
    client.post("/events/new/", fields | {"minutes": "unseen"})
    lifecycle.end(code=(first := Event.objects.get()).code, by=owner)
    form = client.get(again := f"/events/new/?again={first.code}").context["form"]
    client.post(again, {field.name: field.value() or "" for field in form})
    second = first.sequels.get()
    assert (second.terms, second.heats) == (first.terms, 4)
    assert snapshots.read(first.code).event["sequel"] == second.code


def test_thirty_behind_one_address_mistype_and_all_get_in(owner):
    event = make_event(owner)
    for _ in range(30):
        child = Client()
        child.get("/rooms/join/?code=AAAAAA")
        found = child.get("/rooms/join/", {"code": f" {event.code.lower()} "})
        assert child.post(found.url, {"name": "Sam"}).url == f"/e/{event.code}/"
    assert child.get(found.url).text.count('data-points="0"') == 30


def test_joining_twice_is_one_place_and_a_full_event_says_so(owner, guest, settings):
    settings.LIMITS = settings.LIMITS | {"entrants": 2}
    path, client = make_event(owner, "A").get_absolute_url(), client_of(guest)
    assert [client.post(path, {"name": name}).status_code for name in "BC"] == [302, 302]
    assert "This event is full" in Client().post(path, {"name": "D"}).text
    assert [each.name for each in Entrant.objects.all()] == ["A", "B"]


def test_rooms_and_events_never_share_a_code(owner, room, monkeypatch):
    drawn = iter([room.code, "AAAAAA", "AAAAAA", "CCCCCC"])
    monkeypatch.setattr(codes, "new_code", lambda: next(drawn))
    event = started_event(owner, "A B")
    assert (event.code, event.pairings.get().room_id) == ("AAAAAA", "CCCCCC")


def test_a_bot_enters_only_where_bots_are_allowed_and_keeps_its_label(owner):
    _, secret = make_bot(maker=owner.user, name="Robo")
    bot = Client(enforce_csrf_checks=True, headers={"Authorization": f"Bearer {secret}"})
    assert bot.post(make_event(owner).get_absolute_url()).status_code == 403
    event = make_event(owner, allows_bots=True)
    answer = bot.post(event.get_absolute_url(), {"name": "Human"}).json()
    assert (answer["name"], answer["socket"]) == ("BOT Robo", f"/ws/events/{event.code}/")


def test_a_guest_who_signs_in_keeps_their_place(owner):
    entrant = enter(make_event(owner), "Sam")
    login = {"login": owner.user.email, "password": PASSWORD}
    client = client_of(entrant.player)
    client.post(client.post("/accounts/login/", login).url, {"answer": "yes"})
    assert Entrant.objects.get().player == owner


def test_an_account_that_takes_over_its_opponent_gets_no_second_place(owner):
    event = make_event(owner, "Sam")
    entries.join(code=event.code, player=owner, name="Owner")
    guest = event.entrants.first().player
    elsewhere = entries.join(code=make_event(owner).code, player=guest, name="Sam")
    lifecycle.start(code=event.code, by=owner)
    players.take_over(guest=guest, account=owner)
    round = round_of(event.pairings.get())
    assert {each.player for each in event.entrants.all()} == {guest, owner}
    assert {round.white, round.black} == {guest, owner}
    assert Entrant.objects.get(pk=elsewhere.pk).player == owner


@pytest.mark.parametrize("system", ["arena", "swiss", "round_robin"])
def test_names_stay_text_in_pages_and_spreadsheets(owner, system):
    event = started_event(owner, f'{HOSTILE} Zoë,"Z" C', system, name=HOSTILE)
    board, client = event.pairings.first(), client_of(owner)
    play(round_of(board), WHITE_WINS)
    lifecycle.end(code=event.code, by=owner)
    home = event.get_absolute_url()
    for path in (
        *("/events/", home, f"{home}screen/", f"{home}results/"),
        *(event.entrants.first().get_absolute_url(), board.get_absolute_url()),
    ):
        page = client.get(path).text
        assert "=&lt;script&gt;" in page
        assert "<script>alert" not in page
    assert f"/review/{round_of(board).pk}/" in client.get(f"{home}results/").text

    def sheet(name):
        return list(csv.DictReader(client.get(home + name).content.decode("utf-8-sig").split("\n")))

    assert {row["name"] for row in sheet("standings.csv")} == {f"'{HOSTILE}", 'Zoë,"Z"', "C"}
    first = sheet("boards.csv")[0]
    assert (first["white_points"], first["records"]) == ("1", round_of(board).pk)


def test_the_admin_filters_rounds_by_event(owner, staff_client):
    event = started_event(owner, "A B")
    started_event(owner, "C D"), start_round(owner)
    listed = staff_client.get("/admin/games/round/", {"event": event.code}).context["cl"]
    assert list(listed.result_list) == [round_of(event.pairings.get())]
    assert f"?event={event.code}" in staff_client.get("/admin/events/event/").text


def test_news_of_a_result_is_no_longer_in_a_bigger_event(owner, django_assert_num_queries):
    lengths = []
    for size in (4, 40):
        event = started_event(owner, " ".join(["Sam"] * size))
        before = snapshots.read(event.code)
        win(event.pairings.first())
        move_events_on()
        with django_assert_num_queries(4):
            changes = snapshots.read(event.code).changes_since(before)
        lengths.append(len(json.dumps(changes)))
    assert lengths[1] < lengths[0] + 30  # ids and names have more digits
