"""Quick fingers, double clicks and changes of mind at the board."""

from playwright.sync_api import expect

from tests.support.pages import PHONE, button, part, pieces, play, reach, square, start


def answer(page, verb):
    page.get_by_role("dialog").get_by_role("button", name=verb).click()


def test_moves_typed_quickly_are_all_played_and_a_double_click_undoes_one(page):
    start(page)
    page.evaluate(
        "[...'44536'].forEach((key) => document.dispatchEvent(new KeyboardEvent('keydown', {key})))"
    )
    reach(page, 5)
    assert pieces(page) == {
        "d1": "white",
        "d2": "black",
        "e1": "white",
        "c1": "black",
        "f1": "white",
    }
    button(page, "Undo").dblclick(delay=150)
    reach(page, 4)
    play(page, "a1")
    assert len(pieces(page)) == 5


def test_restart_and_resign_ask_first_and_leave_no_hint_behind(page):
    start(page)
    play(page, "d1")
    button(page, "Restart").click()
    answer(page, "Cancel")
    button(page, "Hint").click()
    expect(page.locator(".note")).to_have_count(1)
    button(page, "Resign").click()
    expect(part(page, "question-text")).to_have_text("Resign this round for Black?")
    answer(page, "Resign")
    expect(page.locator(".note")).to_have_count(0)

    button(page, "Play again").click()
    reach(page, 0)
    expect(part(page, "connection")).to_have_text("Connected")
    play(page, "a1")
    second = page.url
    page.go_back()
    button(page, "Play again").click()
    page.wait_for_url(second)
    expect(part(page, "white-points")).to_have_text("1")
    button(page, "Restart").click()
    answer(page, "Restart")
    reach(page, 0)


def test_an_aim_on_a_phone_goes_with_the_position(new_page):
    page = new_page(PHONE, has_touch=True, is_mobile=True)
    start(page, "20x20-5-down")
    for _ in range(2):
        square(page, "t1").tap()
    reach(page, 1)
    for action in ("Undo", "Resign"):
        square(page, "t1").tap()
        expect(page.locator(".confirm")).to_be_visible()
        button(page, action).dispatch_event("click")
        if action == "Resign":
            answer(page, "Resign")
        expect(page.locator(".confirm")).to_be_hidden()
