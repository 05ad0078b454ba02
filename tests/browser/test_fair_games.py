"""Clocks, matches and kept seats, as two people meet them."""

from playwright.sync_api import expect

from tests.support.pages import (
    PHONE,
    assert_accessible,
    assert_board_fits,
    board,
    button,
    enter,
    part,
    play,
    reach,
    take_turns,
)
from tests.support.rooms import open_room_with

A_WRONG_CLOCK = "{ const now = Date.now; Date.now = () => now() + 3_600_000; }"


def running(page):
    return page.locator(".clock.is-running")


def test_both_pages_show_the_clock_that_is_charged_and_the_same_flag(site, host, new_page):
    path, guest = open_room_with(host, clock="30+0")
    white, black = new_page(visitor=host), new_page(PHONE, visitor=guest)
    black.add_init_script(A_WRONG_CLOCK)
    enter(path, white, black)
    expect(part(white, "first-move")).to_contain_text("You have")
    take_turns(white, black, "d1 d1 e1")
    button(white, "Takeback").click()
    for page in (white, black):
        expect(running(page)).to_have_attribute("data-js", "black-clock")
    button(black, "Accept").click()
    for page in (white, black):
        expect(running(page)).to_have_attribute("data-js", "white-clock")
        expect(part(page, "white-clock")).to_contain_text("0:2")
    assert_board_fits(black)
    assert_accessible(black)

    black.context.set_offline(True)
    expect(running(black)).to_have_count(0)
    black.context.set_offline(False)
    expect(white.locator(".clock.is-low")).to_have_count(1, timeout=40_000)
    expect(part(white, "announcer")).to_contain_text("Low time")
    expect(part(white, "status")).to_have_text("You ran out of time. Friend wins.")
    expect(part(black, "status")).to_have_text("Host ran out of time. You win!")


def test_a_match_in_a_room_says_what_is_needed(host, new_page):
    path, guest = open_room_with(host, match="on")
    first, second = new_page(visitor=host), new_page(PHONE, visitor=guest)
    enter(path, first, second)
    take_turns(first, second, "a1 b1 a1 b1 a1 b1 a1")
    expect(part(second, "between-legs")).to_be_visible()
    expect(part(first, "match-note")).to_have_text("Hold out for 4 more moves to take the match.")
    expect(part(second, "match-note")).to_have_text("Win within 4 more moves to tie the match.")
    take_turns(second, first, "g1 f1 a1 b1 a1 b1 a1 b1 a1")
    expect(part(first, "status")).to_have_text("You take the match!")
    expect(part(first, "match-note")).to_have_text("Friend wins. A win in 4 moves beats one in 5.")
    expect(button(second, "Rematch")).to_be_visible()


def test_a_guest_goes_on_by_private_link_and_then_by_the_hosts_leave(host, new_page):
    path, guest = open_room_with(host)
    white, chat_app, proper, third = (
        new_page(visitor=host),
        new_page(visitor=guest),
        new_page(),
        new_page(PHONE),
    )
    enter(path, white, chat_app)
    play(white, "d1")
    chat_app.get_by_text("Go on in another browser").click()
    expect(chat_app.get_by_alt_text("QR code")).not_to_have_js_property("naturalWidth", 0)
    proper.goto(chat_app.get_by_label("Your private link").input_value())
    button(proper, "Take my seat").click()
    expect(part(chat_app, "notice")).to_have_text("Your seat has moved to another browser.")
    expect(part(proper, "connection")).to_have_text("Connected")
    take_turns(proper, white, "d1 d1")

    proper.close()
    enter(path, third)
    button(third, "Ask for my seat").click()
    expect(part(third, "asking-for-seat")).to_be_visible()
    expect(part(white, "offer")).to_contain_text(third.locator(".room-code").inner_text())
    button(white, "Hand the seat back").click()
    expect(part(third, "status")).to_have_text("Your turn")
    expect(part(third, "connection")).to_have_text("Connected")
    play(third, "e1")
    reach(white, 4)
    expect(board(chat_app)).to_have_attribute("data-ply", "4")
