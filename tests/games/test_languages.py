import json
import re
from html import unescape

import pytest
from django.template import Context, Template
from django.utils import translation

from common import charts
from engine.rules.formats import FOUR_IN_A_ROW, Format
from games.formats import catalog
from games.formats.catalog import NamedFormat
from games.models import Round, SavedGame
from games.play import records, snapshots
from tests.support.languages import disguised, pseudo
from tests.support.people import WHITE_WINS, client_of, play, start_round

pytestmark = pytest.mark.django_db


def untranslated(page):
    """The words of a page's main part, and of its labels, that are outside every message."""
    main = re.search(r"<main.*</main>", page.text, re.DOTALL)[0]
    main = re.sub(r"<script.*?</script>", "", main, flags=re.DOTALL)
    labels = re.findall(r'(?:aria-label|title|data-empty)="([^"]*)"', main)
    text = unescape(" ".join([re.sub(r"<[^>]*>", " ", main), *labels]))
    while (bare := re.sub(r"⟦[^⟦⟧]*⟧", " ", text)) != text:
        text = bare
    return set(re.findall(r"(?<![\w-])[A-Za-z]{3,}", text))


def test_a_players_pages_leave_no_word_untranslated(owner):
    over = play(start_round(owner), WHITE_WINS)
    live = start_round(owner, "8x7-5-random-3", "computer", "5")
    pages = ["/", "/rules/", "/my-games/", "/leaderboard/", f"/players/{owner.pk}/"]
    pages += [live.get_absolute_url(), f"/rounds/{over.pk}/replay/"]
    with pseudo():
        left = {page: untranslated(client_of(owner).get(page)) for page in pages}
    assert {page: rest for page in pages if (rest := left[page] - {owner.name, "JSON"})} == {}


def test_a_preset_is_named_for_each_reader_and_its_name_never_travels():
    classic = catalog.PRESETS[0]
    with pseudo():
        assert (classic.name, classic.shared_url) == (disguised("Four in a Row"), "/four-in-a-row/")
        assert not NamedFormat(FOUR_IN_A_ROW, "Four in a Row").has_own_name
        assert NamedFormat(FOUR_IN_A_ROW, "Drop").name == "Drop"
    assert classic.name == "Four in a Row"


def test_a_link_with_the_usual_english_name_saves_nothing(client):
    with pseudo():
        client.post("/games/7x7-5-down/?name=Five+on+7×7", {"opponent": "device"})
    assert (Round.objects.count(), SavedGame.objects.count()) == (1, 0)


def test_names_that_the_site_makes_up_are_stored_as_codes_and_worded_when_shown(guest):
    with pseudo():
        shared, solo = start_round(guest), start_round(guest, opponent="computer")
        assert snapshots.of_round(shared)["names"] == {"white": "White", "black": "Black"}
        assert (shared.white_shown, solo.black_shown) == (disguised("White"), disguised("Computer"))
        assert solo.black_name == "Computer"


def test_a_person_who_is_called_white_keeps_the_name():
    with pseudo():
        assert Round(kind="room", white_name="White").white_shown == "White"


def test_records_are_the_same_in_every_language(guest):
    round = play(start_round(guest), WHITE_WINS)
    round.leg, round.match_result = 1, "white"

    def exports():
        return records.as_text(round), json.dumps(records.as_json(round))

    with pseudo():
        abroad = exports()
    assert abroad == exports()
    assert "which White won" in abroad[0]


@pytest.mark.filterwarnings("ignore:StreamingHttpResponse must consume")
def test_the_admin_is_translated_but_its_csv_is_not(staff_client, guest):
    play(start_round(guest), WHITE_WINS)
    english = b"".join(staff_client.get("/admin/games/round/export.csv"))
    with pseudo():
        assert disguised("A line") in staff_client.get("/admin/games/round/").text
        assert b"".join(staff_client.get("/admin/games/round/export.csv")) == english


def test_drawings_have_no_decimal_commas():
    drawings = Template(
        '{% thumbnail format %}{% include "charts/bars.html" %}{% include "charts/trend.html" %}'
    )
    points = [("a", 1499.5), ("b", 1520.25), ("c", 1710.75)]
    facts = {"format": Format.parse("8x7-4-up"), "bars": charts.bars(points)}
    with translation.override("de"):
        svg = drawings.render(Context(facts | {"chart": charts.trend(points)}))
    assert 'viewBox="-0.3 -0.3 8.6 7.6"' in svg
    assert not re.search(r"\d,\d", svg)
