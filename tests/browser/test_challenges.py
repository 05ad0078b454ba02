import re

from playwright.sync_api import expect

from tests.support.pages import PHONE, assert_accessible, button, part, reach, square
from tests.support.sites import sign_up

ROOM = re.compile(r"/r/\w{6}/$")


def lobby(page):
    page.goto("/play/")
    expect(part(page, "connection")).to_have_text("Connected")
    return page


def row(page, text):
    return page.locator("[data-challenge]").filter(has_text=text)


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def meet_at_the_board(*pages):
    """The pages again, White's first."""
    for page in pages:
        expect(page).to_have_url(ROOM)
        expect(part(page, "connection")).to_have_text("Connected")
    return sorted(pages, key=lambda page: page.evaluate("JSON.parse(start.text).sides[0]"))[::-1]


def test_a_guest_accepts_an_open_challenge_and_both_reach_the_board(site, new_page):
    poster = lobby(new_page(visitor=sign_up(site, name="<b>Pia")))
    guest = lobby(new_page(PHONE))
    poster.get_by_label("Game", exact=True).select_option(label="Tic-tac-toe")
    button(poster, "Post challenge").click()
    expect(row(guest, "<b>Pia")).to_contain_text("Tic-tac-toe · No clock · unrated")
    poster.goto("/rules/")
    expect(row(guest, "<b>Pia")).to_have_count(0)
    lobby(poster)
    expect(row(guest, "<b>Pia")).to_be_visible()
    assert_accessible(guest)

    button(row(guest, "<b>Pia"), "Accept").click()
    guest.get_by_label("Your name").fill("Gil")
    button(guest, "Accept").click()
    white, black = meet_at_the_board(poster, guest)
    square(white, "b2").click()
    reach(black, 1)
    poster.go_back()
    expect(row(poster, "Gil accepted")).to_contain_text("Go to the board")


def test_a_rated_round_then_a_direct_challenge_then_a_block(site, new_page):
    pages = {
        name: lobby(new_page(visitor=sign_up(site, name=name))) for name in ("Rosalind", "Samwell")
    }
    pages["Rosalind"].get_by_label("Rated").check()
    button(pages["Rosalind"], "Post challenge").click()
    button(row(pages["Samwell"], "Rosalind"), "Accept").click()
    white, black = meet_at_the_board(*pages.values())
    winner, loser = sorted(pages, key=lambda name: pages[name] is black)
    expect(part(white, "ratings")).to_contain_text(f"{winner}1500?")
    for ply in range(7):
        square((white, black)[ply % 2], ("a1", "b1")[ply % 2]).click()
        reach((black, white)[ply % 2], ply + 1)
    expect(part(black, "ratings")).to_contain_text(f"{winner}1662?+162")

    link(black, "Challenge again").click()
    button(black, "Post challenge").click()
    expect(row(black, f"Waiting for {winner}")).to_contain_text("No clock · rated")
    link(white, "Profile").click()
    expect(white.get_by_role("img", name=re.compile("Rating"))).to_be_visible()
    expect(part(white, "news")).to_contain_text("challenges you")
    assert_accessible(white)
    link(white, "Answer").click()
    button(white, "Decline").click()
    expect(row(black, f"{winner} declined")).to_be_visible()

    button(black, "Post challenge").click()
    link(row(white, loser), "Four in a Row").click()
    button(white, "Block this player").click()
    expect(white.get_by_role("button", name="Unblock")).to_be_visible()
    expect(row(lobby(white), loser)).to_have_count(0)
