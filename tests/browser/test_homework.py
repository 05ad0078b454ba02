from playwright.sync_api import expect

from studies.course import find
from tests.harness.processes import wait_for
from tests.support.clubs import codes_on
from tests.support.pages import PHONE, board, button, part, square
from tests.support.sites import sign_up


def test_a_member_does_a_study_and_a_position_and_the_grid_shows_it(new_page, site):
    coach = sign_up(site)
    club = coach.post("/clubs/new/", name="Homework Club").path
    [code] = codes_on(coach.post(f"{club}members/", checked="yes", add="0:Ada").text)
    coach.post(f"{club}homework/new/studies/", studies="forks")
    position = {"format": "3x3-3-off", "text": "a1 b1 a2 b2", "level": "strategic"}
    wait_for(  # the worker may still be starting
        lambda: coach.post(f"{club}homework/new/position/", **position).status == 200,
        "the position to be checked",
        120,
    )

    page = new_page(PHONE)
    page.goto("/card/")
    page.get_by_label("Code").fill(code)
    button(page, "Sign in").click()
    expect(part(page, "who")).to_contain_text("Ada")
    page.goto("/")
    button(page, "Start").first.click()
    expect(board(page)).to_be_visible()
    first, second = (square(page, step.answers[0]) for step in find("forks").steps)
    button(page, "Show me").click()
    button(page, "Next step").click()
    second.click()
    expect(part(page, "remarks")).to_contain_text("again without “Show me”")
    button(page, "Go through it again").click()
    first.click()
    button(page, "Next step").click()
    second.click()
    expect(part(page, "remarks")).to_have_text("That ticks off your homework.")

    page.goto("/")
    button(page, "Start").click()
    expect(part(page, "connection")).to_have_attribute("data-connection", "open")
    square(page, "a3").click()
    expect(board(page)).to_have_attribute("data-result", "white")
    expect(part(page, "level-news")).to_have_text("That ticks off your homework.")
    assert coach.get(f"{club}progress/").text.count(">Done<") == 2
