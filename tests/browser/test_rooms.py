import json

import pytest
from playwright.sync_api import expect

from tests.harness.processes import wait_for
from tests.support.pages import (
    PHONE,
    assert_accessible,
    assert_board_fits,
    board,
    button,
    enter,
    part,
    pieces,
    play,
    reach,
    square,
    take_turns,
)
from tests.support.people import PASSWORD
from tests.support.rooms import open_room_with
from tests.support.sites import link_in_mail, new_address, open_room


class Wire:
    """Stands between a page and its socket, to break the connection at a chosen message."""

    def __init__(self, page):
        self.break_on, self.breaks = None, 0
        page.route_web_socket("**/ws/**", self._connect)

    def _connect(self, page_side):
        server_side, is_broken = page_side.connect_to_server(), []

        def carry(text, to):
            if json.loads(text)["type"] == self.break_on:
                self.break_on, self.breaks = None, self.breaks + 1
                is_broken.append(True)
                page_side.close()
                server_side.close()
            elif not is_broken:
                to.send(text)

        page_side.on_message(lambda text: carry(text, server_side))
        server_side.on_message(lambda text: carry(text, page_side))


@pytest.fixture
def table(host, new_page):
    """The host's page and the guest's, not yet loaded, and the room's path."""
    path, guest = open_room(host, "<b>Zoë</b>")
    return new_page(visitor=host), new_page(visitor=guest), path


def test_the_whole_story(site, new_page, monkeypatch):
    host, friend, email = new_page(), new_page(PHONE, has_touch=True, is_mobile=True), new_address()
    host.goto("/rooms/new/")
    host.get_by_role("link", name="Sign up").click()
    host.get_by_label("Email").fill(email)
    host.get_by_label("Display name").fill("=1+1")
    host.get_by_label("Password", exact=True).fill(PASSWORD)
    host.get_by_label("Password (again)").fill(PASSWORD)
    button(host, "Sign up").click()
    expect(host.get_by_text("printed in the terminal")).to_be_visible()
    link = link_in_mail(site, email)
    wait_for(lambda: link in site.services["web"].output, "the link to be printed")
    host.goto(link)
    button(host, "Confirm").click()
    button(host, "Create room").click()
    code = host.locator(".room-code").inner_text()
    expect(host.get_by_alt_text("QR code")).not_to_have_js_property("naturalWidth", 0)
    assert_accessible(host)

    friend.goto("/")
    friend.get_by_label("Code", exact=True).fill(f"{code[:3]}-{code[3:]}".lower())
    button(friend, "Go").tap()
    friend.get_by_label("Your name").fill("李雷")
    button(friend, "Join room").tap()
    expect(part(host, "black-name")).to_have_text("李雷")
    take_turns(host, friend, "a1 b1 a1 b1")
    assert_board_fits(friend)

    friend.context.set_offline(True)
    expect(part(friend, "connection")).to_contain_text("Reconnecting")
    play(host, "a1")
    friend.context.set_offline(False)
    reach(friend, 5)
    take_turns(friend, host, "b1 a1")
    expect(part(friend, "status")).to_have_text("=1+1 wins.")

    button(friend, "Rematch").tap()
    button(host, "Accept").click()
    expect(part(friend, "status")).to_have_text("Your turn")
    expect(part(host, "black-points")).to_have_text("1")

    admin, admin_email = new_page(), new_address()
    monkeypatch.setitem(site.env, "DJANGO_SUPERUSER_PASSWORD", PASSWORD)
    site.manage("createsuperuser", "--no-input", "--email", admin_email)
    admin.goto("/admin/games/round/")
    admin.get_by_label("Email").fill(admin_email)
    admin.get_by_label("Password").fill(PASSWORD)
    button(admin, "Sign in").click()
    admin.locator("#searchbar").fill(code.lower())
    admin.keyboard.press("Enter")
    admin.wait_for_url("**?q=*")
    admin.locator("#result_list tr", has_text="A line").get_by_role("link").click()
    reach(admin, 7)
    button(admin, "To the start").click()
    button(admin, "Next move").click()
    assert pieces(admin) == {"a1": "white"}


@pytest.mark.parametrize(
    ("victim", "message"), [(0, "move"), (0, "round"), (0, "ack"), (1, "round")]
)
def test_a_dropped_socket_doubles_and_loses_nothing(table, victim, message):
    """Before the move is sent, before it is acknowledged, and during the opponent's move."""
    *pages, path = table
    wire = Wire(pages[victim])
    enter(path, *pages)
    wire.break_on = message
    take_turns(*pages, "d1 e1 d1")
    assert wire.breaks == 1
    assert pieces(pages[0]) == pieces(pages[1]) == {"d1": "white", "e1": "black", "d2": "white"}


def test_two_tabs_both_update_and_only_closing_the_last_marks_the_player_gone(table):
    host, guest, path = table
    second_tab = guest.context.new_page()
    enter(path, host, guest, second_tab)
    expect(part(host, "black-name")).to_have_text("<b>Zoë</b>")
    take_turns(host, guest, "d1 d1")
    reach(second_tab, 2)
    second_tab.close()
    take_turns(host, guest, "e1 e1")
    expect(part(host, "black-away")).to_be_hidden()

    guest.close()
    expect(part(host, "black-away")).to_be_visible()
    button(host, "Keep waiting").click()
    assert_accessible(host)
    button(host, "Claim the win").click()
    expect(part(host, "status")).to_have_text("<b>Zoë</b> left. You win!")


def test_takeback_draw_and_a_rematch_pressed_by_both(table):
    host, guest, path = table
    enter(path, host, guest)
    take_turns(host, guest, "d1")
    button(host, "Takeback").click()
    button(guest, "Accept").click()
    reach(host, 0)
    button(guest, "Offer draw").click()
    button(host, "Accept").click()
    for page in (host, guest):
        expect(board(page)).to_have_attribute("data-result", "draw")
    for page in (host, guest):
        part(page, "rematch").dispatch_event("click")
    expect(part(guest, "status")).to_have_text("Your turn")
    expect(part(host, "white-points")).to_have_text("½")
    take_turns(guest, host, "d1 d1")


def test_a_watcher_cannot_move_a_hidden_tab_signals_and_the_host_can_close(table, new_page):
    host, guest, path = table
    watcher = new_page()
    guest.add_init_script("Object.defineProperty(document, 'hidden', {value: true})")
    enter(path, host, guest, watcher)
    square(watcher, "d1").click()
    expect(watcher.get_by_role("alert")).to_have_text("You are watching this round.")
    expect(part(host, "watchers")).to_have_text("1 watching")
    take_turns(host, watcher, "d1")
    reach(guest, 1)
    assert "Your turn" in guest.title()
    assert button(host, "Hint").count() == 0

    button(host, "Close room").click()
    host.get_by_role("dialog").get_by_role("button", name="Close room").click()
    expect(part(guest, "notice")).to_have_text("This room is closed.")


def test_a_declined_draw_is_told_and_a_decided_match_is_finished_by_one_press(host, new_page):
    path, visitor = open_room_with(host, "7x6-4-down&moves=a1,b1,a1,b1,a1,b1", match="on")
    first, second = new_page(visitor=host), new_page(PHONE, visitor=visitor)
    enter(path, first, second)
    button(second, "Offer draw").click()
    button(first, "Decline").click()
    expect(part(second, "notice")).to_have_text("Host declined your offer of a draw.")
    square(first, "a1").click()  # a win in one move of their own
    expect(part(second, "status")).to_have_text("Your turn", timeout=15_000)
    reach(first, 6)  # the first round also stood at 7
    for ply, (page, pick) in enumerate([(second, "g1"), (first, "a1"), (second, "g1")], start=6):
        reach(page, ply)
        square(page, pick).click()
    expect(part(first, "status")).to_contain_text("You take the match")
    button(second, "Finish the match").click()
    expect(button(first, "Rematch")).to_be_visible()
    expect(part(second, "status")).to_contain_text("Host takes the match")


def test_two_offline_pages_are_held_and_two_closed_ones_are_not(host, new_page):
    path, visitor = open_room_with(host, clock="180+0")
    *players, watcher = new_page(visitor=host), new_page(visitor=visitor), new_page()
    enter(path, *players, watcher)
    take_turns(*players, "d1 d1")
    for page in players:
        page.context.set_offline(True)
    expect(part(watcher, "held")).to_be_visible()
    for column in "ab":
        square(players[0], f"{column}1").click()
    for page in players:
        page.context.set_offline(False)
    expect(part(watcher, "held")).to_be_hidden()
    reach(players[1], 3)  # the first tap, which the page showed, and never the second
    square(players[1], "g1").click()
    reach(watcher, 4)
    assert "b1" not in pieces(watcher)
    for page in players:
        page.close()
    for side in ("white", "black"):
        expect(part(watcher, f"{side}-away")).to_be_visible()
    expect(part(watcher, "held")).to_be_hidden()
    assert len(pieces(watcher)) == 4
