"""A whole visit in the pseudo-language, which shows any text that escaped or does not fit."""

import re
from pathlib import Path

import pytest
from django.conf import settings
from playwright.sync_api import expect

from tests.browser.whole_visit import CHAPTERS, USERS_TEXT, Visit, connected, open_room, send
from tests.harness import sites
from tests.harness.pseudo import PSEUDO, disguised
from tests.support.pages import (
    LAPTOP,
    PHONE_ON_ITS_SIDE,
    TABLET,
    await_drawing,
    button,
    part,
    resize,
    square,
    take_turns,
)
from tests.support.sites import QUICK, sign_up

PROOFREADER = Path(__file__).with_name("proofreader.js").read_text()


@pytest.fixture(scope="module")
def site(new_folder, with_pseudo):
    with sites.single(new_folder(), QUICK | with_pseudo) as running:
        yield running
        assert "Traceback" not in running.services["web"].output


@pytest.fixture
def visit(site, new_page):
    return Visit(site, new_page, PSEUDO, look=lambda page, name: None)


def proofread(page):
    texts = [*USERS_TEXT, *(name for _, name in settings.LANGUAGES)]
    return page.evaluate(f"(texts) => {{ {PROOFREADER}; return proofread(texts); }}", texts)


def english_in_mail(site, address):
    mails = [path.read_text() for path in site.folder.glob("data/mail/*")]
    [mail] = [text for text in mails if f"To: {address}" in text]
    head, _, body = mail.partition("\n\n")
    text = re.search(r"Subject: (.*)", head)[1] + body
    return set(re.findall(r"[^\W\d]+", re.sub(r"(?s)⟦.*?⟧|http\S+", " ", text))) - {*USERS_TEXT}


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_every_word_is_translated_and_fits_a_phone(visit, chapter):
    faults = {}

    def look(page, name):
        for fault in proofread(page):
            faults.setdefault(fault, name)

    visit.look = look
    chapter(visit)
    if faults:
        pytest.fail("\n".join(f"{name}: {fault}" for fault, name in faults.items()))
    for address in visit.mails:
        assert english_in_mail(visit.site, address) == set()


def test_longer_words_fit_the_masthead_and_the_side_of_a_board_on_wider_screens(site, visit):
    coach = sign_up(site, name="Ximena")
    coach.post("/clubs/new/", name="Kestrels")
    page = visit.phone(coach)
    page.goto("/four-in-a-row/")
    for size in (PHONE_ON_ITS_SIDE, TABLET, (1200, 800), LAPTOP):
        resize(page, size)
        assert proofread(page) == [], size


def test_the_masthead_keeps_to_one_row_and_folds_only_links_that_do_not_fit(site, visit):
    for language, width, is_folded in (
        ("en", 1280, False),
        ("de", 1366, False),
        ("de", 1200, True),
    ):
        page = visit.phone(sign_up(site, name=f"Hanna{width}"), language=language)
        resize(page, (width, 768))
        page.goto("/rules/")
        expect(part(page, "menu-button")).to_be_visible(visible=is_folded)
        expect(part(page, "menu")).to_be_visible(visible=not is_folded)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        if language == "de":
            assert page.locator(".brand span").evaluate("(s) => s.scrollWidth <= s.clientWidth")
    part(page, "menu-button").click()
    expect(page.get_by_role("link", name="Meine Partien")).to_be_in_viewport()
    resize(page, (1920, 768))
    expect(part(page, "menu-button")).to_be_hidden()


def test_the_proofreader_finds_what_is_planted(visit):
    long = disguised("long " * 12)
    planted = {
        "<p>Forgotten</p>": 'not translated: "Forgotten"',
        "<p hidden>Forgotten</p>": 'not translated: "Forgotten"',
        "<p>⟦Týpé <b>White</b> ~~⟧</p>": 'not translated: "White"',
        '<button aria-label="Close"></button>': 'not translated: "Close"',
        '<img alt="A board">': 'not translated: "A board"',
        '<input placeholder="Name">': 'not translated: "Name"',
        f'<p class="status"><span class="clock">{long}</span></p>': "spills out",
        f'<div class="title"><h1>{long}</h1><b class="confirm"></b></div>': "clipped",
        f'<p class="players"><select><option>{long}</select></p>': "clipped",
    }
    page = visit.phone()
    page.goto("/about/")
    assert proofread(page) == []
    for html, fault in planted.items():
        page.locator("main").evaluate("(main, html) => (main.innerHTML = html)", html)
        assert any(found.startswith(fault) for found in proofread(page)), html


def test_two_players_in_one_room_each_read_their_own_language(site, visit):
    host, guest = visit.phone(sign_up(site, name="Ximena")), visit.phone(language="en")
    open_room(host, guest)
    send(guest, name="Quentin")
    connected(guest)
    expect(part(host, "during")).to_be_visible()
    take_turns(host, guest, "d1 d1")
    part(host, "draw").click()
    expect(part(guest, "offer")).to_contain_text("Ximena offers a draw")
    button(guest, "Decline").click()
    part(guest, "resign").click()
    part(guest, "question-verb").click()
    expect(part(host, "after")).to_be_visible()
    assert [fault for fault in proofread(host) if fault.startswith("not translated")] == []
    assert "⟦" not in guest.locator("main").text_content()


def test_right_to_left_mirrors_the_page_but_never_the_board(visit):
    page = visit.phone(language="en")
    page.goto("/analysis/?format=7x6-4-left&moves=d1-d2")
    expect(square(page, "a1")).to_be_visible()
    await_drawing(page)

    def lefts(*selectors):
        return [page.locator(each).first.bounding_box()["x"] for each in selectors]

    fixed = ('[data-square="a1"]', '[data-square="g1"]', ".files span", ".ranks", ".arrows .arrow")
    mirrored = (".brand", '[data-js="back"]', '[data-js="forward"]')
    board_before, (brand_before, *_) = lefts(*fixed), lefts(*mirrored)
    page.evaluate("document.dir = 'rtl'")
    brand, back, forward = lefts(*mirrored)
    assert lefts(*fixed) == pytest.approx(board_before, abs=1)
    assert board_before[0] < board_before[1]
    assert brand > brand_before
    assert back > forward
    expect(part(page, "back").locator(".icon")).to_have_css("scale", "-1 1")
    expect(page.locator(".gravity-icon .icon").first).to_have_css("scale", "none")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
