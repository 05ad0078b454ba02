"""Threes on the board, finishing early, and taps that outrun the connection."""

from playwright.sync_api import expect

from tests.support.pages import (
    PHONE,
    assert_accessible,
    assert_board_fits,
    board,
    button,
    part,
    play,
    reach,
    square,
    start,
)

# Everything that the page sends waits until `release()`.
A_SLOW_LINK = """() => {
  const send = WebSocket.prototype.send, held = [];
  WebSocket.prototype.send = function (text) { held.push(() => send.call(this, text)); };
  window.release = () => { WebSocket.prototype.send = send; held.forEach((go) => go()); };
}"""


def test_a_match_with_threes_is_followed_and_finished_on_a_phone(new_page):
    page = new_page(PHONE, has_touch=True)
    start(page, "9x9-5-clockwise-3", "Two people", "A match")
    expect(page.locator(".summary")).to_contain_text("5 to win")
    expect(page.locator(".summary")).to_be_in_viewport(ratio=1)
    compass = part(page, "compass")
    expect(compass).to_have_text("Now down 3 moves to go Next left Black goes first")
    play(page, "e5 d5 c5 e5 e6")
    expect(compass).to_have_text("Now left 1 move to go Next up White goes first")
    assert_board_fits(page)
    button(page, "Resign").click()
    page.get_by_role("dialog").get_by_role("button", name="Resign").click()
    button(page, "Play round 2").click()
    reach(page, 0)
    play(page, "a1 b1 c1 d4 e4 f4")
    expect(button(page, "Finish the match")).to_be_hidden()
    play(page, "g5")
    expect(part(page, "status")).to_have_text("Player 1 takes the match.")
    assert_board_fits(page)
    expect(button(page, "Finish the match")).to_be_in_viewport(ratio=1)
    assert_accessible(page)
    button(page, "Finish the match").click()
    expect(part(page, "match-note")).to_contain_text("this round was stopped")
    expect(part(page, "status")).to_have_text("Player 1 takes the match.")


def test_no_tap_is_lost_or_played_unseen_and_a_dead_round_is_drawn_by_one_press(page):
    start(page, "3x3-3-off")
    play(page, "b2 a3 c3 a1")
    page.evaluate(A_SLOW_LINK)
    for _ in range(3):
        button(page, "Undo").click()
    page.evaluate("release()")
    reach(page, 1)

    page.evaluate(A_SLOW_LINK)
    for name in ("a3", "c3"):
        square(page, name).click()
    expect(page.locator(".ghost.is-sent")).to_have_count(2)
    page.evaluate("release()")
    reach(page, 3)

    page.context.set_offline(True)
    expect(part(page, "connection")).to_contain_text("lost")
    for name in ("a1", "c1"):
        square(page, name).click()
    expect(part(page, "toast")).to_contain_text("on its way")
    page.context.set_offline(False)
    reach(page, 4)

    play(page, "a2 c2 b1 b3")
    expect(part(page, "match-note")).to_have_text("Neither side can make a line.")
    button(page, "Finish as a draw").click()
    expect(board(page)).to_have_attribute("data-result", "draw")
