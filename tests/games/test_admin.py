import csv
import io
import json

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from engine.rules.notation import position_from_json
from games.models import Round
from tests.support.people import WHITE_WINS, play, start_round

LIST = "/admin/games/round/"
pytestmark = pytest.mark.filterwarnings("ignore:StreamingHttpResponse must consume")


def listed(client, **query):
    return set(client.get(LIST, query).context["cl"].result_list)


def test_search_and_filters(staff_client, outsider, room):
    solo = play(start_round(outsider, "8x7-4-up", "computer", "casual"), WHITE_WINS)
    typed_code = f" {room.code[:3]}-{room.code[3:]} ".lower()
    for term in ("friend", "OWNER@example.org", typed_code):
        assert listed(staff_client, q=term) == {room.round}
    for query in (
        {"format": "8x7-4-up"},
        {"gravity__exact": "up"},
        {"kind__exact": "computer"},
        {"strength__exact": "casual"},
        {"result__exact": "white"},
    ):
        assert listed(staff_client, **query) == {solo}
    assert listed(staff_client, started_at__lt="2020-01-01 00:00+00:00") == set()
    assert staff_client.get(LIST).context["per_day"][-1].value == 2


def test_the_list_takes_a_constant_number_of_queries(staff_client, guest):
    staff_client.get("/admin/")  # the first request of a day renews the session
    counts = []
    for _ in range(2):
        for _ in range(10):
            start_round(guest)
        with CaptureQueriesContext(connection) as queries:
            staff_client.get(LIST)
        counts.append(len(queries))
    assert counts[0] == counts[1]


@pytest.mark.parametrize(
    "typed", ["ZOË", "zoe\u0308", "https://example.org/r/{code}/?watch", "/review/{id}/"]
)
def test_search_takes_any_letter_case_and_a_pasted_link(staff_client, room, guest, typed):
    Round.objects.update(black_name="Zoë")
    start_round(guest)
    found = staff_client.get(LIST, {"q": typed.format(code=room.code, id=room.round_id)})
    assert [round.pk for round in found.context["cl"].result_list] == [room.round_id]


def test_no_two_sections_share_a_name(staff_client):
    names = [app["name"] for app in staff_client.get("/admin/").context["app_list"]]
    assert len(names) == len(set(names)) >= 3


def test_records_are_read_only(staff_client, guest):
    round = start_round(guest)
    for path in (f"{round.pk}/change/", f"{round.pk}/delete/", "add/"):
        assert staff_client.post(LIST + path, {"post": "yes"}).status_code == 403


@pytest.mark.parametrize(
    ("name", "cell"),
    [("<b>Zoë</b>", "<b>Zoë</b>"), ("=1+1", "'=1+1"), ("李雷", "李雷"), ('a,"b', 'a,"b')],
)
def test_names_stay_text_in_the_admin_and_its_exports(staff_client, room, name, cell):
    play(room.round, "4455")
    Round.objects.update(black_name=name)
    for path in (LIST, f"{LIST}{room.round_id}/change/"):
        assert "<b>Zoë" not in staff_client.get(path).text
    text = b"".join(staff_client.get(f"{LIST}export.csv")).decode("utf-8-sig")
    (row,) = csv.DictReader(io.StringIO(text))
    assert (row["black"], row["moves"]) == (cell, "d1 d1 e1 e1")
    (record,) = json.loads(b"".join(staff_client.get(f"{LIST}export.json")))
    assert (record["black"], position_from_json(record).ply) == (name, 4)


def test_an_export_follows_the_filters(staff_client, room):
    assert json.loads(b"".join(staff_client.get(f"{LIST}export.json?kind__exact=device"))) == []
