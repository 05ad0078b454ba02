import pytest

from engine import exact
from engine.rules.formats import Format
from engine.rules.position import Position
from games.formats.known_results import known_result
from games.models import Round, SavedGame
from tests.support.people import WHITE_WINS, client_of, play, start_round

pytestmark = pytest.mark.django_db


def design(width, height, target, gravity, **extra):
    return {"width": width, "height": height, "target": target, "gravity": gravity, **extra}


def test_by_default_the_person_starts_against_the_computer(client):
    first, second = (client.post("/four-in-a-row/").url for _ in range(2))
    round = Round.objects.get(pk=first.split("/")[2])
    assert first != second
    assert (round.format, round.kind, round.computer_side) == ("7x6-4-down", "computer", "black")


def test_each_format_has_its_own_preferences(client):
    client.post("/games/8x7-4-left/preferences/", {"strength": "casual", "side": "black"})
    assert client.get("/games/8x7-4-left/").context["form"].initial["strength"] == "casual"
    assert client.get("/games/8x7-4-right/").context["form"].initial["strength"] == "tactical"
    client.post("/games/8x7-4-left/")
    assert Round.objects.values_list("strength", "computer_side").get() == ("casual", "white")


def test_a_bad_preference_is_named_and_changes_nothing(client):
    refused = client.post(
        "/preferences/", {"theme": "dark", "win_level": 101}, HTTP_ACCEPT="application/json"
    )
    assert refused.json()["error"].startswith("Win: ")
    assert client.post("/preferences/", {"move_level": 0}).json().items() >= {
        ("theme", "system"),
        ("move_level", 0),
    }


def test_format_addresses(client):
    assert client.get("/games/7x6-4-down/").url == "/four-in-a-row/"
    assert client.get("/games/8X7-4-Left/").url == "/games/8x7-4-left/"
    refused = client.get("/games/10x4-4-clockwise/")
    assert refused.status_code == 404
    assert "more than twice 4" in refused.text


def test_the_server_explains_a_refused_design_and_keeps_what_was_typed(client):
    page = client.post("/more-games/", design(10, 4, 4, "clockwise", name="Slim"))
    assert "more than twice 4" in page.context["form"].errors["gravity"][0]
    assert 'value="Slim"' in page.text
    assert (
        client.post("/more-games/", design(10, 5, 4, "clockwise")).url == "/games/10x5-4-clockwise/"
    )
    assert client.post("/more-games/", design(10, 4, 4, "random")).url == "/games/10x4-4-random/"


def test_saved_games_are_named_renamed_limited_and_removed(client, settings):
    settings.LIMITS = settings.LIMITS | {"saved_games": 1}
    for name in ("First", " <i>Second</i> "):
        client.post("/more-games/", design(5, 5, 4, "off", name=name, rename=""))
    assert "<h1>&lt;i&gt;Second&lt;/i&gt;</h1>" in client.get("/games/5x5-4-off/").text
    assert "Remove it" in client.post("/more-games/", design(6, 5, 4, "off", name="Third")).text
    client.post("/games/5x5-4-off/unsave/")
    assert not SavedGame.objects.exists()


def test_the_designer_warns_of_a_quick_win_only(client):
    quick, drawn = (
        client.get("/more-games/describe/", design(n, n, 3, "off")).json() for n in (4, 3)
    )
    assert quick["is_quick_win"]
    assert "White can force a win in 3" in quick["known"]
    assert not drawn["is_quick_win"]
    assert "draw" in drawn["known"]


@pytest.mark.parametrize(
    "name",
    [
        "5x4-3-left",
        "4x5-4-up",
        "3x4-3-off",
        "4x3-3-anticlockwise",
        "4x4-4-anticlockwise",
        "6x4-4-up",
        "4x6-4-right",
    ],
)
def test_the_table_of_known_results_agrees_with_the_solver(name):
    solution = exact.solve(Position(Format.parse(name)))
    assert known_result(Format.parse(name)).plies == (solution.outcome != "draw") * solution.plies


def test_my_games_filters_and_sums_up(guest, outsider):
    won = play(start_round(guest, opponent="computer", strength="casual"), WHITE_WINS)
    lost = play(
        start_round(guest, opponent="computer", strength="casual", side="black"), WHITE_WINS
    )
    other = start_round(guest, "3x3-3-off")
    start_round(outsider)

    def listed(**filters):
        return set(client_of(guest).get("/my-games/", filters).context["page"])

    assert listed() == listed(outcome="nonsense") == {won, lost, other}
    assert (listed(outcome="won"), listed(outcome="lost")) == ({won}, {lost})
    assert listed(format="3x3-3-off") == listed(kind="device") == {other}
    play(start_round(guest, opponent="computer", strength="4"), WHITE_WINS)
    tally = {"format": "7x6-4-down", "won": 1, "drawn": 0}
    assert client_of(guest).get("/my-games/").context["results"] == [
        tally | {"strength": "", "unnamed_level": 4, "lost": 0},
        tally | {"strength": "casual", "unnamed_level": None, "lost": 1},
    ]
