"""Several people at one browser, its other tabs, and its time zone."""

from playwright.sync_api import expect

from tests.support.pages import PHONE, assert_accessible, button, enter, part, play
from tests.support.people import PASSWORD
from tests.support.sites import open_room, sign_up

LONG_NAME = "Wolfeschlegelsteinhausenberger"


def test_not_you_reaches_other_tabs_back_and_storage_and_can_be_undone(new_page, host):
    path, guest = open_room(host, LONG_NAME)
    page = new_page(PHONE, guest)
    enter(path, room := page.context.new_page())
    page.goto("/my-games/")
    page.goto("/rules/")
    expect(part(page, "who")).to_contain_text(LONG_NAME)
    expect(button(page, "Not you?")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE[0]
    for tab in (page, room):
        tab.evaluate("localStorage.left = sessionStorage.left = 'behind'")

    button(page, "Not you?").click()
    expect(page.get_by_text("This browser has started afresh.")).to_be_visible()
    expect(room.get_by_role("link", name="Played here before?")).to_be_visible()
    for tab in (page, room):
        assert tab.evaluate("[localStorage.left, sessionStorage.left]") == [None, None]
    for _ in range(2):
        page.go_back()
        expect(page.get_by_role("link", name="Played here before?")).to_be_visible()
    expect(page.locator("body")).not_to_contain_text(LONG_NAME)

    page.get_by_role("link", name="Played here before?").click()
    assert_accessible(page)
    button(page, "This is me").click()
    expect(part(room, "who")).to_contain_text(LONG_NAME)
    expect(part(room, "connection")).to_have_text("Connected")
    expect(part(room, "watching")).to_be_hidden()


def test_a_new_password_in_another_tab_leaves_the_room_live(new_page, site):
    account = sign_up(site)
    path, _ = open_room(account)
    sockets, room = [], new_page(visitor=account)
    room.on("websocket", lambda socket: sockets.append(socket))
    enter(path, room)
    tab = room.context.new_page()
    tab.goto("/accounts/password/change/")
    tab.locator("[name=oldpassword]").fill(PASSWORD)
    for field in ("password1", "password2"):
        tab.locator(f"[name={field}]").fill("a second password")
    button(tab, "Change password").click()
    expect(tab.get_by_text("Your password is changed.")).to_be_visible()
    play(room, "d1")
    assert [socket.is_closed() for socket in sockets] == [False]


def test_even_a_first_page_has_its_dates_in_the_readers_zone(new_page, host):
    path = host.post("/events/new/", system="swiss").path
    host.post(f"{path}end/")
    for zone in ("Pacific/Kiritimati", "Pacific/Pago_Pago"):  # never on the same day as each other
        page = new_page(visitor=host, timezone_id=zone)
        page.goto(f"{path}results/")
        expect(page.locator("html")).to_have_attribute("data-zone", zone)
        date = page.locator("time").first
        assert date.inner_text() == date.evaluate(
            "time => new Date(time.dateTime).toLocaleDateString('en-GB', {dateStyle: 'long'})"
        )
