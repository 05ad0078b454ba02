import json
import re

import pytest
from playwright.sync_api import expect

from tests.harness.processes import wait_for
from tests.support.pages import (
    LAPTOP,
    PHONE,
    PHONE_ON_ITS_SIDE,
    assert_accessible,
    assert_board_fits,
    board,
    button,
    part,
    pieces,
    play,
    reach,
    square,
    start,
)

COUNT_TONES = """
    window.tones = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) { window.tones++; start.call(this, at); };
"""


def test_a_newcomer_plays_a_whole_round_against_the_computer(page):
    page.goto("/")
    page.get_by_role("link", name="Play Four in a Row").click()
    button(page, "Start game").click()
    status = part(page, "status")
    expect(status).to_have_text("Your turn")
    while not board(page).get_attribute("data-result"):
        ply = int(board(page).get_attribute("data-ply"))
        page.locator("[data-square]:not([data-piece])").first.click()
        expect(board(page)).not_to_have_attribute("data-ply", str(ply))
        expect(status).not_to_contain_text("thinking")
    final, time = pieces(page), part(page, "timer").inner_text()
    assert page.locator(".is-winning").count() >= 4
    assert_accessible(page)

    page.clock.install()
    page.reload()
    expect(part(page, "connection")).to_have_text("Connected")
    page.clock.run_for(2000)
    expect(part(page, "timer")).to_have_text(time)
    assert pieces(page) == final
    winner = board(page).get_attribute("data-result")
    button(page, "Play again").click()
    reach(page, 0)
    expect(part(page, f"{winner}-points")).to_have_text("1")


def test_a_full_column_is_refused_and_a_double_click_places_one_disc(page):
    start(page)
    play(page, "a1 " * 6)
    square(page, "a1").click()
    expect(page.get_by_role("alert")).to_have_text("Column a is full.")
    square(page, "d6").dblclick(delay=120)
    reach(page, 7)
    play(page, "g1")
    assert len(pieces(page)) == 8
    assert pieces(page).items() >= {("d1", "white"), ("g1", "black")}


def test_undo_and_restart_while_the_computer_thinks(page):
    start(page, "15x15-5-off", "Strategic")
    for clicks in (["Undo"], ["Restart", "Restart"]):  # the second is in the question
        square(page, "a1").click()
        expect(square(page, "a1")).to_have_attribute("data-piece", "white")
        for name, scope in zip(clicks, (page, page.get_by_role("dialog")), strict=False):
            button(scope, name).click()
        reach(page, 0)
    square(page, "h8").click()
    reach(page, 2)
    assert pieces(page)["h8"] == "white"
    assert "a1" not in pieces(page)


def test_an_undo_that_crosses_the_computers_reply_still_undoes(page):
    held, is_holding = [], True

    def hold_the_reply_until_undo(browser_end):
        server = browser_end.connect_to_server()

        def pass_down(text):
            is_reply = len(json.loads(text).get("round", {}).get("moves", [])) == 2
            (held.append if is_reply and is_holding else browser_end.send)(text)

        server.on_message(pass_down)

    page.route_web_socket("**/ws/rounds/**", hold_the_reply_until_undo)
    start(page, "7x6-4-down", "Casual")
    play(page, "d1")
    wait_for(lambda: page.title() and held, "the computer's reply")  # asking lets the route run
    is_holding = False
    button(page, "Undo").click()
    reach(page, 0)


def test_a_whole_round_by_keyboard_is_spoken(page):
    start(page)
    for ply, key in enumerate("4455", 1):
        page.keyboard.press(key)
        reach(page, ply)
    for ply, keys in enumerate(
        (["ArrowRight", "Enter"], ["a", "Space"], ["ArrowRight"] * 2 + ["Enter"]), 5
    ):
        for key in keys:
            page.keyboard.press(key)
        reach(page, ply)
    expect(part(page, "announcer")).to_contain_text(
        "White c1. The line is c1, d1, e1, f1. White wins."
    )
    expect(square(page, "c1")).to_have_accessible_name("c1, white, last move, winning line")


def test_resigning_asks_first(page):
    start(page)
    button(page, "Resign").click()
    button(page, "Cancel").click()
    play(page, "d1")
    button(page, "Resign").click()
    page.get_by_role("dialog").get_by_role("button", name="Resign").click()
    expect(board(page)).to_have_attribute("data-result", "white")


def test_preferences_take_effect_and_are_kept_on_the_server(page):
    page.add_init_script(COUNT_TONES)
    start(page)
    play(page, "d1")
    assert page.evaluate("tones") > 0
    button(page, "Preferences").click()
    assert_accessible(page)
    for label in ("Dark", "Reduced", "Hidden"):
        with page.expect_response("**/preferences/"):
            page.get_by_label(label).check()
    with page.expect_response("**/preferences/"):
        page.get_by_label("Move", exact=True).fill("0")
    page.reload()
    play(page, "d1")
    assert page.evaluate("[tones, document.getAnimations().length]") == [0, 0]
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(part(page, "timer")).to_be_hidden()


def test_a_browser_clock_five_minutes_out_does_not_change_the_timer(page):
    page.add_init_script(
        "const Real = Date; Date = class extends Real {"
        "constructor(...given) { super(...(given.length ? given : [Real.now() + 3e5])); }"
        "static now() { return Real.now() + 3e5; } }"
    )
    start(page)
    expect(part(page, "timer")).to_have_text(re.compile(r"^0:0[2-9]$"))


def test_a_hint_is_shown_and_noted(page):
    start(page)
    play(page, "a1 b1 a1 b1 a1")
    button(page, "Hint").click()
    expect(part(page, "hint-text")).to_contain_text("Try a4")
    page.goto(f"{page.url}replay/")
    expect(page.get_by_text("Hint at move 6")).to_be_visible()


@pytest.mark.parametrize("size", [LAPTOP, PHONE, PHONE_ON_ITS_SIDE])
def test_the_whole_board_fits(new_page, size):
    page = new_page(size)
    for format in ("7x6-4-down", "20x20-5-random", "20x3-4-down", "3x20-4-random"):
        start(page, format)
        assert_board_fits(page)


@pytest.mark.parametrize(("size", "scheme"), [(LAPTOP, "light"), (PHONE, "dark")])
def test_plain_pages_are_accessible_and_no_wider_than_the_screen(new_page, host, size, scheme):
    guest, member = (new_page(size, who, color_scheme=scheme) for who in (None, host))
    host.post("/games/3x3-3-off/")
    for page, paths in (
        (
            guest,
            "/ /rules/ /four-in-a-row/ /more-games/ /rooms/new/ /studies/ "
            "/puzzles/ /accounts/signup/ /accounts/login/ /accounts/password/reset/ /nowhere/",
        ),
        (member, "/my-games/ /accounts/ /accounts/email/ /rooms/new/ /events/ /leaderboard/"),
    ):
        for path in paths.split():
            page.goto(path)
            assert_accessible(page)
            assert page.evaluate("document.documentElement.scrollWidth") <= size[0], path
