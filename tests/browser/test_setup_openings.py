"""The set-up page's opening: where it stands, and where it goes."""

from playwright.sync_api import expect

from tests.support.pages import button, part, unfold


def test_an_opening_is_seen_before_the_button_and_goes_with_an_invitation(new_page):
    page = new_page((360, 640))
    page.goto("/four-in-a-row/")
    even, start = page.get_by_label("Start from an even opening"), button(page, "Start game")
    expect(start).to_be_in_viewport(ratio=1)
    assert unfold(even).bounding_box()["y"] < start.bounding_box()["y"]
    even.check()
    page.get_by_role("link", name="Invite a friend").click()
    page.wait_for_url("**/rooms/new/?even=on")
    page.goto("/four-in-a-row/?moves=d1-d1-c1")
    expect(part(page, "stage").locator(".piece")).to_have_count(3)
