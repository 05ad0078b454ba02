import re

import pytest
from playwright.sync_api import expect

from engine.rules.formats import Format
from engine.rules.gravity import Direction, Gravity
from engine.rules.position import Position
from tests.support.pages import (
    PHONE,
    assert_accessible,
    board,
    button,
    part,
    pieces,
    play,
    reach,
    square,
    start,
)


def test_the_designer_explains_previews_and_saves(page):
    page.goto("/more-games/")
    page.get_by_label("Width").fill("10")
    page.get_by_label("Height").fill("4")
    expect(part(page, "gravity-error")).to_contain_text("10 is more than twice 4")
    page.get_by_label("Random", exact=True).check()
    expect(part(page, "gravity-error")).to_be_empty()
    expect(part(page, "rules")).to_contain_text("10 wide and 4 high")
    expect(page.locator(".stage .square")).to_have_count(40)
    expect(page.locator(".stage .piece").first).to_be_visible()

    page.get_by_label("Every 3 moves").check()
    expect(part(page, "rules")).to_contain_text("lasts for three moves")

    page.get_by_label("Off", exact=True).first.check()
    expect(page.get_by_label("Every 3 moves")).to_be_hidden()
    page.get_by_label("Target").fill("3")
    expect(part(page, "known")).to_contain_text("White can force a win")
    page.get_by_label("Name").fill("Sprint")
    button(page, "Play this game").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Sprint")
    assert page.url.endswith("/games/10x4-3-off/")


@pytest.mark.parametrize("gravity", Gravity)
def test_a_round_under_each_gravity(page, gravity):
    format = Format(5, 4, 3, gravity)
    start(page, str(format))
    expect(page.get_by_role("img", name=f"Gravity {gravity}")).to_be_visible()
    position, directions = Position(format), []
    while not position.result:
        way = board(page).get_attribute("data-direction")
        if gravity is Gravity.RANDOM and position.ply % 2 == 0:
            directions.append(Direction(way))
            position = Position.after(format, position.moves, directions)
        assert way == (position.direction or "")
        edges = {"up": "left right", "down": "left right", "": ""}.get(way, "top bottom")
        shown = page.eval_on_selector_all(
            ".arrows:has(.arrow)", "all => all.map(e => e.classList[1])"
        )
        assert shown == edges.split()
        assert page.locator(f".arrows .arrow:not(.{way or 'none'})").count() == 0

        empty = position.empty_squares()
        pick = empty[position.ply * 7 % len(empty)]
        square(page, pick).hover()
        expect(square(page, position.landing(pick)).locator(".ghost")).to_be_visible()
        play(page, pick)
        position = position.play(pick)
    assert pieces(page) == position.pieces
    expect(board(page)).to_have_attribute("data-result", position.result)


def test_a_turn_of_gravity_is_shown_and_announced(page):
    start(page, "5x5-4-clockwise")
    expect(part(page, "compass")).to_have_text(
        re.compile(r"Now\s*down\s*2 moves to go\s*Next\s*left\s*White goes first")
    )
    play(page, "c3 c4")
    expect(part(page, "announcer")).to_contain_text("Gravity turns left.")
    assert_accessible(page)


def test_on_tiny_squares_a_first_tap_aims_and_a_second_confirms(new_page):
    page = new_page(PHONE, has_touch=True, is_mobile=True)
    start(page, "20x20-5-off")
    square(page, "a1").tap()
    square(page, "t20").tap()
    expect(button(page, "Play t20")).to_be_visible()
    square(page, "t20").tap()
    reach(page, 1)
    square(page, "j10").tap()
    button(page, "Play j10").tap()
    reach(page, 2)
    assert pieces(page) == {"t20": "white", "j10": "black"}

    start(page, "7x6-4-down")
    square(page, "d4").tap()
    reach(page, 1)


def test_a_square_can_be_typed_on_a_large_board(page):
    start(page, "20x20-5-off")
    # Two digits make one number only if there is no pause between them.
    page.evaluate("() => { const now = Date.now(); Date.now = () => now; }")
    page.keyboard.press("ArrowUp")
    page.keyboard.type("c17\n")
    reach(page, 1)
    assert pieces(page) == {"c17": "white"}


def test_a_new_visitor_plays_a_close_turning_game_in_three_presses(new_page):
    page = new_page(PHONE)
    page.goto("/")
    page.get_by_role("link", name="Pinwheel").click()
    shares = page.locator("[data-fairness]")
    assert min(int(shares.get_attribute(f"data-{side}")) for side in ("white", "black")) >= 35
    expect(button(page, "Start game")).to_be_in_viewport(ratio=1)
    button(page, "Start game").click()
    expect(part(page, "compass")).to_contain_text("3 moves to go")
    expect(part(page, "connection")).to_have_text("Connected")
    square(page, "e1").click()
    reach(page, 2)
