"""From a new club to printed cards, and the cards on a shared tablet."""

from playwright.sync_api import expect

from tests.support.pages import PHONE, assert_accessible, button, part, play, start
from tests.support.sites import sign_up

NAMES = ["Zoë Müller", "Benedict Okri", *(f"Pupil {number}" for number in range(3, 13))]


def test_cards_are_printed_handed_over_and_replaced(new_page, site):
    coach = new_page(visitor=sign_up(site))
    coach.goto("/clubs/new/")
    coach.get_by_label("Club name").fill("Thursdays")
    button(coach, "Create club").click()
    coach.get_by_role("link", name="Members", exact=True).click()
    saved = "\r\n".join(["Year 5", "", "Forename;Surname", *NAMES]).replace(" ", ";")
    file = {"name": "class.csv", "mimeType": "text/csv", "buffer": saved.encode("cp1252")}
    coach.get_by_label("Or a CSV file").set_input_files(file)
    button(coach, "Check the list").click()
    button(coach, "Add members").click()
    cards = coach.locator("[data-card]")
    expect(cards.locator("b")).to_have_text(NAMES)
    assert_accessible(coach)
    assert coach.pdf(format="Letter").count(b"/Type /Page\n") == 1
    zoe, ben = (cards.nth(place).get_attribute("data-card") for place in (0, 1))

    tablet = new_page(PHONE)
    tablet.goto(f"/card/#{zoe.replace('-', '')}")  # as a camera opens it
    expect(tablet).to_have_url("/card/")
    button(tablet, "Sign in").click()
    expect(part(tablet, "who")).to_contain_text(NAMES[0])
    tablet.goto("/my-games/")
    button(tablet, "Not you?").click()
    for _ in range(3):
        tablet.go_back()
        expect(tablet.locator("h1")).to_be_visible()
        expect(part(tablet, "who")).to_have_count(0)
    expect(tablet.get_by_label("Code", exact=True)).to_have_value("")
    tablet.get_by_label("Code", exact=True).fill(ben.lower())
    button(tablet, "Sign in").click()
    expect(part(tablet, "who")).to_contain_text(NAMES[1])
    start(tablet)
    play(tablet, "d1")

    coach.get_by_role("link", name="Members", exact=True).click()
    coach.get_by_role("link", name=NAMES[1]).click()
    button(coach, "Replace card").click()
    expect(cards).to_have_count(1)
    expect(part(tablet, "connection").filter(has_text="Connected")).to_have_count(0)
    log = site.services["web"].output
    assert [
        code for code in (zoe, ben) if code.replace("-", "") in log.replace("-", "").upper()
    ] == []
