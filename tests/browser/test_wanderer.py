"""A short walk, and proof that each of the wanderer's checks can fail."""

import pytest

from tests.harness import sites
from tests.harness.processes import wait_for
from tests.support.pages import enter
from tests.support.sites import open_room
from tests.wanderer import checks, truth
from tests.wanderer.people import PHONE, Person
from tests.wanderer.walk import SETTINGS, walking

STEPS, MOST_STEPS = 32, 120
MUST_COVER = ("rooms", "matches", "challenges", "event boards", "club challenges", "club events")


@pytest.mark.timeout(900)
def test_a_short_walk_finds_no_fault(browser, new_folder, tmp_path):
    with sites.single(new_folder(), SETTINGS) as site, walking(browser, site, seed=1) as walk:
        while len(walk.steps) < STEPS or not all(map(walk.ground().get, MUST_COVER)):
            assert len(walk.steps) < MOST_STEPS, walk.ground()
            walk.step()
            print(walk.steps[-1])
            assert walk.faults(tmp_path) == []
        assert "Traceback" not in site.services["web"].output


@pytest.fixture
def to_move(browser, site, host):
    """A person at a live board, whose turn it is."""
    person = Person.arrive(browser, site, "Host", PHONE)
    cookies = [{"name": k, "value": v, "url": site.url} for k, v in host.cookies.items()]
    person.page.context.add_cookies(cookies)
    enter(open_room(host)[0], person.page)
    assert checks.complaint(site, person) == ""
    yield person
    person.page.context.close()


@pytest.mark.parametrize(
    ("fault", "complaint"),
    [
        ("document.querySelector('[data-js=status]').append('You won')", "differs from a reload"),
        ("document.querySelector('[data-board]').dataset.ply = 9", "differs from a reload"),
        ("document.body.appendChild(new Image()).style = 'position:fixed;inset:0;width:100%;height:100%'", "is under"),  # noqa: E501
        ("setTimeout(() => undefined.length)", "script"),
        ("fetch('/broken/')", "500: GET"),
    ],
)  # fmt: skip
def test_a_planted_fault_is_noticed(site, to_move, fault, complaint):
    to_move.page.route("**/broken/", lambda route: route.fulfill(status=500))
    to_move.page.evaluate(fault)
    assert complaint in wait_for(lambda: checks.complaint(site, to_move, patience=5), "a complaint")


def test_a_turn_that_nobody_is_told_of_is_noticed(site, to_move):
    to_move.page.goto("/rules/")
    assert checks.complaint(site, to_move) == ""
    to_move.page.evaluate("document.querySelector('[data-js=news]').remove()")
    assert "It is their turn" in checks.complaint(site, to_move, patience=0)


def test_a_members_name_or_card_on_a_strangers_page_is_noticed(site, to_move, monkeypatch):
    to_move.page.goto("/rules/")
    assert checks.complaint(site, to_move) == ""
    monkeypatch.setattr(truth, "card_holders", lambda site: {"Xanthippe": "ABCDEF"})
    to_move.page.evaluate("sessionStorage.setItem('last', 'Xanthippe')")
    assert "is shown Xanthippe" in checks.complaint(site, to_move, patience=0)
    to_move.page.evaluate("document.querySelector('[data-js=who]').dataset.byCard = ''")
    assert "still signed in" in checks.complaint(site, to_move, patience=0)
