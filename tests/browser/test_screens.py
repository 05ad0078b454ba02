"""Where things stand on a phone, a tablet and a laptop."""

import struct

import pytest
from playwright.sync_api import expect

from tests.harness.visitor import Visitor
from tests.support.pages import (
    PHONE,
    TABLET,
    assert_board_fits,
    button,
    enter,
    part,
    play,
    reach,
    resize,
    square,
    start,
    take_turns,
)

WHITE_WINS = "a1 b1 a1 b1 a1 b1 a1"
COUNT_BURSTS = """
    window.bursts = 0;
    new MutationObserver((changes) => {
      for (const { addedNodes } of changes) bursts += addedNodes[0]?.className === "confetti";
    }).observe(document, { childList: true, subtree: true });
"""


@pytest.fixture
def phone(new_page):
    return new_page(PHONE, has_touch=True, is_mobile=True)


def overlap(first, second):
    one, other = first.bounding_box(), second.bounding_box()
    return all(
        one[at] < other[at] + other[size] and other[at] < one[at] + one[size]
        for at, size in (("x", "width"), ("y", "height"))
    )


def test_the_board_fills_a_portrait_tablet(new_page):
    page = new_page(TABLET)
    for format in ("7x6-4-down", "15x15-5-off", "3x3-3-off"):
        start(page, format)
        assert_board_fits(page)
        assert page.locator(".frame").bounding_box()["width"] > 0.75 * TABLET[0]
        expect(button(page, "Undo")).to_be_in_viewport(ratio=1)


def test_a_phone_shows_plain_arrows_a_short_move_list_and_a_way_back_to_the_round(phone):
    start(phone)
    play(phone, "d1")
    arrows = [arrow.bounding_box() for arrow in phone.locator(".arrows .arrow").all()]
    assert len(arrows) == 6
    for box in arrows:
        assert box["width"] >= 17
        assert 5 <= box["x"] <= PHONE[0] - 5 - box["width"]
    assert part(phone, "moves").bounding_box()["height"] < 50
    phone.goto("/my-games/")
    expect(phone.get_by_role("link", name="Resume")).to_be_in_viewport(ratio=1)


def test_the_confirm_button_and_a_toast_cover_no_control(phone):
    start(phone, "15x15-5-off")
    square(phone, "h8").tap()
    confirm = button(phone, "Play h8")
    for control in (part(phone, "during"), phone.locator(".frame"), part(phone, "players")):
        assert not overlap(confirm, control)
    confirm.tap()
    reach(phone, 1)
    phone.evaluate("() => { window.setTimeout = () => 0; }")  # so the toast stays to be measured
    square(phone, "h8").tap()
    expect(part(phone, "toast")).to_contain_text("taken")
    for control in (phone.locator(".masthead"), part(phone, "players")):
        assert not overlap(part(phone, "toast"), control)


def test_a_review_keeps_its_move_in_the_list_and_retry_keeps_the_board_in_view(page):
    start(page, "7x6-4-off")
    play(page, "a6 b6 c6 d6 e6 f6 g6 a4 b4 c4 d4 e4 f4 g4 a5 g5 g2 f2 a2 b2 g1 e2 a1 g3")
    play(page, "b1 f5 c1 a3 d1")
    page.get_by_role("link", name="Review").click()
    expect(part(page, "judgement")).to_be_visible(timeout=60_000)
    expect(page.locator(".moves [aria-current]")).to_be_in_viewport(ratio=1)
    expect(part(page, "moves")).to_be_in_viewport(ratio=1)
    assert part(page, "moves").bounding_box()["height"] > 200

    resize(page, PHONE)
    button(page, "Retry my mistakes").click()
    for shown in (page.locator(".frame"), part(page, "retrying")):
        expect(shown).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(("motion", "bursts"), [("no-preference", 1), ("reduce", 0)])
def test_a_win_is_celebrated_once_unless_motion_is_reduced(new_page, motion, bursts):
    page = new_page(reduced_motion=motion)
    page.add_init_script(COUNT_BURSTS)
    start(page)
    play(page, WHITE_WINS)
    assert page.evaluate("bursts") == bursts
    page.reload()
    expect(part(page, "connection")).to_have_text("Connected")
    assert page.evaluate("bursts") == 0


def test_the_last_celebration_of_a_match_is_for_whoever_takes_it(host, new_page):
    path = host.post("/rooms/new/", starter="host", match="on").path
    (friend := Visitor(host.site)).post(path, name="Friend")
    first, second = pages = [new_page(visitor=each) for each in (host, friend)]
    for page in pages:
        page.add_init_script(COUNT_BURSTS)
    enter(path, *pages)
    take_turns(first, second, WHITE_WINS)
    reach(second, 0)
    take_turns(second, first, f"g1 g1 {WHITE_WINS}")
    expect(part(second, "status")).to_have_text("Host takes the match.")
    assert [page.evaluate("bursts") for page in pages] == [2, 0]
    button(second, "Rematch").click()
    expect(button(second, "Rematch")).to_be_disabled()
    button(first, "Decline").click()
    expect(button(second, "Rematch")).to_be_enabled()


def test_an_absent_opponent_keeps_their_name_beside_a_clock(host, new_page):
    path = host.post("/rooms/new/", starter="guest", clock="1800+20").path
    page = new_page(PHONE)
    page.goto(path)
    page.get_by_label("Your name").fill("Gil")
    button(page, "Join room").click()
    expect(part(page, "black-away")).to_be_visible()
    assert part(page, "black-name").evaluate("name => name.scrollWidth <= name.clientWidth")


def test_the_site_can_be_installed(page):
    page.goto("/")
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == []
    manifest = page.request.get(found["url"]).json()
    assert manifest["display"] == "standalone"
    for icon in manifest["icons"]:
        width, height = struct.unpack_from(">II", page.request.get(icon["src"]).body(), 16)
        assert icon["sizes"] == f"{width}x{height}"  # as the PNG's header gives them
