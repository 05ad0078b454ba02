"""A new feature may not add to what a newcomer meets first: it replaces something, or is folded."""

from playwright.sync_api import expect

from tests.harness.visitor import Visitor
from tests.support.controls import controls_on_the_first_screen
from tests.support.pages import LAPTOP, PHONE, TABLET, button, choose_clock, enter, part, resize
from tests.support.sites import sign_up

SIZES = (PHONE, TABLET, LAPTOP)
MOST_AT_HOME, MOST_ON_A_GAMES_PAGE, MOST_IN_A_ROUND = (7, 14, 18), (17, 20, 26), (9, 11, 18)


def assert_at_most(page, limits):
    for size, most in zip(SIZES, limits, strict=True):
        resize(page, size)
        controls = controls_on_the_first_screen(page)
        assert 3 < len(controls) <= most, (page.url, size, controls)


def test_the_first_screens_have_few_controls(new_page):
    page = new_page(PHONE)
    page.goto("/")
    expect(page.get_by_label("Code", exact=True)).to_be_in_viewport(ratio=1)
    assert_at_most(page, MOST_AT_HOME)
    page.goto("/four-in-a-row/")
    assert_at_most(page, MOST_ON_A_GAMES_PAGE)
    button(page, "Start game").click()
    expect(button(page, "Resign")).to_be_visible()
    assert_at_most(page, MOST_IN_A_ROUND)


def test_news_of_another_game_moves_nothing_in_a_round_on_a_phone(site, new_page):
    host = sign_up(site)  # the shared one may have news from other tests
    page = new_page(PHONE, visitor=host)
    page.goto("/rooms/new/")
    expect(page.get_by_label("Unit of time")).to_be_hidden()
    choose_clock(page, "7d")
    expect(page.get_by_label("extra seconds")).to_be_hidden()
    button(page, "Create room").click()
    expect(page.locator(".summary")).to_contain_text("7 days a move")
    Visitor(host.site).post(page.url.removeprefix(host.site.url), name="Friend")

    enter(host.post("/games/10x10-5-clockwise-3/", opponent="device").path, page)
    expect(part(page, "news")).to_be_visible()
    expect(button(page, "Resign")).to_be_in_viewport(ratio=1)
    place = button(page, "Resign").bounding_box()
    button(page, "Not now").click()
    expect(button(page, "Menu")).to_be_visible()
    assert button(page, "Resign").bounding_box() == place
