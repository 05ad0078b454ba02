"""Doing things twice, going Back, and losing the connection."""

import pytest
from playwright.sync_api import expect

from tests.support.pages import PHONE, assert_accessible, button, part, start


def choose(page, choice):
    button(page, "Preferences").click()
    with page.expect_response("**/preferences/"):
        part(page, "display").get_by_label(choice, exact=True).check()
    button(page, "Close").click()


def choice(page, name):
    return part(page, "display").get_by_label(name, exact=True)


def rounds_of(page):
    return page.request.get("/accounts/export/").json()["rounds"]


@pytest.mark.parametrize("has_cookies_back", [False, True])
def test_a_second_click_starts_no_second_round_but_going_back_does(page, has_cookies_back):
    sent = []

    def lose_the_first_answer(route):
        if route.request.method != "POST" or sent:
            return route.continue_()
        sent.append(route.fetch(max_redirects=0).headers["location"])
        if not has_cookies_back:
            page.context.clear_cookies(name="sessionid")
        return route.fulfill(status=204)

    page.goto("/four-in-a-row/")
    page.route("**/four-in-a-row/", lose_the_first_answer)
    with page.expect_response(lambda response: response.status == 204):
        button(page, "Start game").click()
    button(page, "Start game").click()
    page.wait_for_url(f"**{sent[0]}")
    assert len(rounds_of(page)) == 1
    page.go_back()
    button(page, "Start game").click()
    page.wait_for_url("**/rounds/*/")
    assert len(rounds_of(page)) == 2


def test_preferences_hold_after_back_and_in_other_tabs(page):
    page.goto("/rules/")
    start(page)
    other_tab = page.context.new_page()
    other_tab.goto("/")
    page.goto("/more-games/")
    choose(page, "Off")
    choose(page, "Dark")
    for _ in range(3):
        page.go_back()
        expect(choice(page, "Off")).to_be_checked()
        expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(choice(other_tab, "Off")).to_be_checked()


def test_a_preference_that_is_not_saved_goes_back_and_says_so(page):
    page.goto("/rules/")
    page.route("**/preferences/", lambda route: route.abort())
    button(page, "Preferences").click()
    choice(page, "Dark").click()
    expect(part(page, "not-saved")).to_contain_text("not saved. The site cannot be reached")
    expect(choice(page, "Dark")).not_to_be_checked()
    expect(page.locator("html")).to_have_attribute("data-theme", "system")
    page.unroute("**/preferences/")
    with page.expect_response("**/preferences/"):
        choice(page, "Dark").click()
    expect(part(page, "not-saved")).to_be_hidden()


def test_a_saved_game_is_renamed_only_on_request_and_its_removal_can_be_undone(new_page):
    page = new_page(PHONE)
    for name in ("Sprint", "Dash"):
        page.goto("/more-games/?width=5&height=5&target=4&gravity=off")
        page.get_by_label("Name").fill(name)
        with page.expect_event("load"):  # a click alone may end when the designer sets its address
            button(page, "Play this game").click()
    button(page, "Rename it “Dash”").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Dash")
    page.goto("/more-games/")
    button(page, "Remove Dash").click()
    expect(button(page, "Undo")).to_be_in_viewport()
    assert_accessible(page)
    button(page, "Undo").click()
    expect(page.get_by_role("link", name="Dash")).to_be_in_viewport()
