import json
import re
from datetime import timedelta
from html import unescape

import pytest
import time_machine
from django.contrib.admin.models import LogEntry
from django.test import Client
from django.utils import timezone

from accounts import players
from accounts.models import Player
from owner import tasks
from owner.models import Report
from rooms.challenges import posting
from tests.support.clubs import add_member
from tests.support.contests import account, beat, terms
from tests.support.events import enter, make_event
from tests.support.people import client_of
from tests.support.rooms import Table

QUEUE = "/admin/owner/report/"


def form_at(client, page):
    """Follows the page's Report link. Gives the form's address and what it holds."""
    path = re.search(r'href="(/report/[^"]+)"', client.get(page, follow=True).text)[1]
    scene = re.search(r'name="scene" value="([^"]+)"', client.get(path).text)[1]
    return path, {"scene": unescape(scene), "reason": "name"}


def report(client, page, player, **fields):
    path, form = form_at(client, page)
    return client.post(path, form | {"player": player.pk} | fields, follow=True)


def test_anyone_can_report_their_opponent(anyone, club, staff_client):
    player, client = anyone
    rude = add_member(club, "Rude <b>").player if player.is_member else account("Rude <b>")
    table = Table(rude, player)
    round = table.play("a1 b1")
    page = report(client, f"/r/{table.code}/", rude, reason="conduct", details="<i>Stalled")
    assert "Your report has been sent" in page.text
    assert Report.objects.get().reporter == player

    queue = staff_client.get(QUEUE).text
    for evidence in ("Rude &lt;b&gt;", "&lt;i&gt;Stalled", table.code, round.pk, "2 moves"):
        assert evidence in queue
    is_staff = bool(player.user and player.user.is_staff)
    assert (client.get(QUEUE).status_code == 200) == is_staff


def test_a_visitor_can_report_from_a_profile_a_challenge_and_an_event(client, owner, staff_client):
    rude = account("Rude")
    beat(rude, owner)
    challenge, event = posting.post(poster=rude, terms=terms()), make_event(rude, name="Rude night")
    entrant = enter(event, "Ruder")
    report(client, f"/players/{rude.pk}/", rude)
    report(client, challenge.get_absolute_url(), rude)
    report(client, event.get_absolute_url(), entrant.player)
    report(client, event.get_absolute_url(), rude)
    assert list(Report.objects.values_list("place", "name", "reporter")) == [
        *(("profile", "Rude", None), ("challenge", "Rude", None)),
        *(("event", "Ruder", None), ("event", "Rude", None)),
    ]
    assert "Rude night" in staff_client.get(QUEUE).text


def test_staff_can_replace_the_name_of_an_event_and_nothing_else(owner, staff_client):
    event = make_event(owner, name="Rude night")
    no_entrants = {"entrants-TOTAL_FORMS": 0, "entrants-INITIAL_FORMS": 0}
    fields = {"name": "Club night", "status": "over", **no_entrants}
    staff_client.post(f"/admin/events/event/{event.code}/change/", fields)
    event.refresh_from_db()
    assert (event.name, event.status) == ("Club night", "open")


def test_leaving_and_a_new_name_escape_no_report(client):
    challenge = posting.post(poster=(rude := account("Rude")), terms=terms())
    path, form = form_at(client, challenge.get_absolute_url())
    posting.withdraw(challenge_id=challenge.pk, player=rude)
    players.rename(user=rude.user, name="Sweet")
    client.post(path, form | {"player": rude.pk})
    assert Report.objects.get().name == "Rude"


def test_only_those_who_are_there_can_be_reported(room, owner, outsider):
    for target in (outsider, owner):
        report(client_of(owner), room.get_absolute_url(), target)
    assert not Report.objects.exists()


def test_the_form_shows_a_stranger_nothing_hidden(client, club, owner):
    table = Table(add_member(club, "Ada").player, add_member(club, "Ben").player)
    for place in (f"room/{table.code}", f"profile/{owner.pk}", "challenge/1", "event/AAAAAA"):
        page = client.get(f"/report/{place}/")
        assert page.status_code in (403, 404)
        assert "Ada" not in page.text
    assert client.get(f"/report/profile/{'9' * 30}/").status_code == 404


def test_reports_are_limited_and_a_repeat_counts_once(room, owner, guest, settings):
    settings.LIMITS = settings.LIMITS | {"reports_per_hour": 2, "reports_per_address": 3}
    client, page = client_of(owner), room.get_absolute_url()
    assert "in a few words" in report(client, page, guest, reason="conduct").text
    answers = [report(client, page, guest, details=text) for text in ("a", "a", "b", "kept")]
    assert [each.status_code for each in answers] == [200, 200, 200, 429]
    assert "kept</textarea>" in answers[-1].text
    others = [report(client_of(Player.objects.create()), page, guest) for _ in range(2)]
    assert [each.status_code for each in others] == [200, 429]
    assert Report.objects.count() == 3


def test_the_reported_never_learn_who_it_was(admin, staff_client, owner):
    table, witness = Table(admin.player, owner), account("Witness")
    report(client_of(witness), f"/r/{table.code}/", admin.player, details="Seen from row B")
    seen = [
        staff_client.get(path).text for path in (QUEUE, f"{QUEUE}{Report.objects.get().pk}/change/")
    ]
    assert all("withheld" in text for text in seen)
    assert staff_client.get(QUEUE, {"reporter": witness.pk}).status_code == 400
    seen.append(json.dumps(players.export(admin.player), default=str))
    assert not any("Witness" in text or "row B" in text for text in seen)
    assert players.export(witness)["reports_made"][0]["details"] == "Seen from row B"


@pytest.mark.parametrize(
    ("act", "fields", "outcome"),
    [
        ("rename", {"name": "Sam"}, "renamed"),
        ("suspend", {"reason": "Abuse"}, "suspended"),
        ("dismiss", {}, "dismissed"),
    ],
)
def test_each_act_settles_its_report_and_is_logged(room, guest, staff_client, act, fields, outcome):
    report(Client(), room.get_absolute_url(), guest)
    path = re.search(rf'="(/admin/[^"]+/{act}/[^"]*)"', staff_client.get(QUEUE).text)[1]
    assert client_of(guest).post(path, fields).url.startswith("/admin/login/")
    assert staff_client.post(path, fields).url == QUEUE
    assert Report.objects.get().outcome == outcome
    assert "Friend" not in staff_client.get(QUEUE).text
    assert "Friend" in staff_client.get(QUEUE, {"state": "all", "player": guest.pk}).text
    assert f"{outcome.capitalize()}." in staff_client.get("/admin/admin/logentry/").text

    with time_machine.travel(timezone.now() + timedelta(days=91)):
        tasks.clear_old_records()
    assert (Report.objects.count(), LogEntry.objects.count()) == (0, 1)
