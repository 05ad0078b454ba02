import re
from types import SimpleNamespace
from urllib.parse import urljoin

from playwright.sync_api import expect

from tests.support.pages import PHONE, assert_accessible, button, part, unfold


def test_choosing_a_level_and_then_following_my_own(new_page):
    page = new_page(PHONE)
    page.goto("/four-in-a-row/")
    expect(button(page, "Start game")).to_be_in_viewport(ratio=1)
    other, menu = page.get_by_label("Other", exact=True), page.get_by_label("Which level")
    expect(menu).to_be_hidden()
    with page.expect_response("**/preferences/"):
        other.check()
    with page.expect_response("**/preferences/"):
        menu.select_option(label="Level 5")
    page.reload()
    expect(other).to_be_checked()
    expect(menu).to_have_value("5")
    expect(page.get_by_text("Level 1 suits a young child")).to_be_visible()
    assert_accessible(page)

    menu.select_option(label="My level")
    expect(page.get_by_text("Level 3 of 12 for now")).to_be_visible()
    button(page, "Start game").click()
    button(page, "Resign").click()
    page.get_by_role("dialog").get_by_role("button", name="Resign").click()
    expect(part(page, "level-news")).to_contain_text("down to level 2")
    button(page, "Play again").click()
    expect(page.locator(".summary")).to_contain_text("level 2")
    expect(part(page, "level-news")).to_be_hidden()


def test_quick_changes_on_a_slow_link_outlive_the_page(page):
    page.goto("/four-in-a-row/")
    # Taking the route away would release what it holds, which the page would then count as saved.
    link = SimpleNamespace(is_up=False)
    page.route("**/preferences/", lambda route: link.is_up and route.continue_())
    for choice in ("Casual", "A match", "Strategic"):
        unfold(page.get_by_label(choice, exact=True)).check()
    button(page, "Preferences").click()
    for choice in ("Dark", "Hidden"):
        page.get_by_label(choice, exact=True).check()
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(page.get_by_label("Strategic", exact=True)).to_be_checked()

    address = urljoin(page.url, "/preferences/")
    page.goto("about:blank")
    link.is_up = True
    with page.expect_response(address):
        page.goto("/four-in-a-row/")
    stored = page.request.get("/four-in-a-row/").text()
    assert 'data-theme="dark"' in stored
    assert 'data-timer="hidden"' in stored
    assert {"strategic", "match"} <= set(re.findall(r'value="(\w+)"[^>]* checked', stored))
