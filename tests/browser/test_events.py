import re

from playwright.sync_api import expect

from tests.harness.visitor import Visitor
from tests.support.pages import PHONE, assert_accessible, button, part, reach, square

AT_A_BOARD = re.compile(r"/r/\w+/$")


def assert_fits(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE[0]


def test_a_club_night_on_phones(host, new_page):
    organiser = new_page(PHONE, visitor=host)
    organiser.goto("/events/new/?format=3x3-3-off")
    organiser.get_by_label("Swiss").check()
    organiser.get_by_label("Rounds", exact=True).fill("1")
    button(organiser, "Create event").click()
    code = organiser.locator(".room-code").inner_text()

    phones = [new_page(PHONE) for _ in range(3)]
    for phone, name in zip(phones, ["Sam", "sam", "<b>Zoë</b>"], strict=True):
        phone.goto(f"/e/{code.lower()}/")
        phone.get_by_label("Your name").fill(name)
        button(phone, "Join event").click()
        expect(part(phone, "my-status")).to_contain_text("Waiting for the start")
    expect(organiser.locator("[data-standings] th")).to_have_text(["Sam", "sam 2", "<b>Zoë</b>"])
    button(organiser, "Start event").click()

    sitters = organiser.locator("[data-js=boards] bdi")
    expect(sitters).to_have_count(2)
    by_name = dict(zip(["Sam", "sam 2", "<b>Zoë</b>"], phones, strict=True))
    white, black = (by_name.pop(name) for name in sitters.all_inner_texts())
    (spare,) = by_name.values()
    expect(part(spare, "my-detail")).to_contain_text("You have a bye")
    spare.locator("button.small-board").click()
    for phone in (white, black):
        expect(phone).to_have_url(AT_A_BOARD)
    for ply, name in enumerate(["a1", "b1", "a2", "b2", "a3"]):
        reach(phone := (white, black)[ply % 2], ply)
        square(phone, name).click()
        if ply == 1:
            expect(part(spare, "close-up").locator("circle.white, circle.black")).to_have_count(2)
            assert_accessible(organiser)

    for page in (white, black, spare, organiser):
        expect(page.locator(".podium")).to_be_visible()
        rows = page.locator("[data-standings] [data-points]")
        assert [row.get_attribute("data-points") for row in rows.all()] == ["1", "1", "0"]
        assert_fits(page)
    black.get_by_role("link", name="Full results").click()
    expect(black.get_by_role("link", name="Review")).to_have_count(1)
    assert_accessible(black)
    assert_fits(black)


def test_the_organiser_is_told_when_nobody_can_be_paired(host, new_page):
    organiser = new_page(PHONE, visitor=host)
    organiser.goto("/events/new/")
    organiser.get_by_label("Swiss").check()
    button(organiser, "Create event").click()
    path = f"/e/{organiser.locator('.room-code').inner_text()}/"
    players = [Visitor(host.site) for _ in range(3)]
    for player in players:
        player.post(path, name="Sam")
    button(organiser, "Start event").click()
    organiser.locator("button.small-board").click()
    for player in players:
        player.post(f"{path}sit-out/")
    organiser.get_by_role("link", name="Set the result").click()
    button(organiser, "Draw").click()
    expect(part(organiser, "progress")).to_have_text("Waiting for players")
    expect(part(organiser, "stalled")).to_be_visible()
    for player in players:
        player.post(f"{path}return/")
    expect(part(organiser, "progress")).to_contain_text("Round 2")
    expect(part(organiser, "stalled")).to_be_hidden()
