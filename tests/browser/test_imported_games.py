from playwright.sync_api import expect

from tests.support.pages import assert_accessible, button, part, pieces, reach


def test_a_game_from_elsewhere_is_reviewed_followed_and_deleted(page):
    page.goto("/analysis/?moves=4455&white=Ann&black=Bo")
    button(page, "Show the best line").click()
    expect(part(page, "best-line-words")).to_contain_text("wins in 2 moves")
    part(page, "best-line-moves").get_by_role("button").last.click()
    reach(page, 7)
    button(page, "Main line").click()
    reach(page, 4)

    button(page, "Review this game").click()
    button(page, "Black, who moved second (Bo)").click()
    expect(part(page, "summary")).to_contain_text("unfinished, and White can force a win")
    reach(page, 4)
    button(page, "Think longer").click()
    expect(part(page, "best-line-note")).to_contain_text("This is proved.")
    assert_accessible(page)
    part(page, "best-line-moves").get_by_role("button").first.click()
    expect(part(page, "line-title")).to_have_text("The best line")
    button(page, "Next move").click()
    reach(page, 5)
    button(page, "Back to the game").click()
    reach(page, 4)
    assert pieces(page) == {"d1": "white", "d2": "black", "e1": "white", "e2": "black"}

    page.get_by_text("Share or delete").click()
    page.get_by_role("link", name="Delete").click()
    button(page, "Delete game").click()
    expect(page.get_by_text("The game was deleted.")).to_be_visible()
