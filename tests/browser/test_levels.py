from playwright.sync_api import expect

from tests.support.pages import PHONE, assert_accessible, button, part


def test_choosing_a_level_and_then_following_my_own(new_page):
    page = new_page(PHONE)
    page.goto("/four-in-a-row/")
    expect(button(page, "Start game")).to_be_in_viewport(ratio=1)
    page.get_by_text("Finer levels").click()
    with page.expect_response("**/preferences/"):
        page.get_by_label("Level 5", exact=True).check()
    page.reload()
    expect(page.get_by_label("Level 5", exact=True)).to_be_checked()
    expect(page.get_by_text("Level 1 suits a young child")).to_be_visible()
    assert_accessible(page)

    page.get_by_label("My level").check()
    expect(page.get_by_text("Level 3 of 12 for now")).to_be_visible()
    button(page, "Start game").click()
    button(page, "Resign").click()
    page.get_by_role("dialog").get_by_role("button", name="Resign").click()
    expect(part(page, "level-news")).to_contain_text("down to level 2")
    button(page, "Play again").click()
    expect(page.locator(".summary")).to_contain_text("level 2")
    expect(part(page, "level-news")).to_be_hidden()
