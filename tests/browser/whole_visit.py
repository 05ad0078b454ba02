"""A visit on a phone to every kind of page, in any language.

It finds controls by their hooks and names, never by their words. At each stop it calls
`look(page, name)`, which may check the page or take a picture of it.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from playwright.sync_api import Page, expect

from studies.course import find
from tests.harness.sites import Site
from tests.support.pages import PHONE, await_drawing, board, part, play, square, take_turns
from tests.support.people import PASSWORD
from tests.support.sites import link_in_mail, new_address, sign_up

# All that the visitors type, which stays as it is in every language.
USERS_TEXT = ["Plumbline", "Ximena", "Quentin", "Zoltan", "Yusuf", "Kestrels", "Zigzag", "qqq"]
AT_A_BOARD = re.compile(r"/r/\w+/$")
SLOW = 60_000  # for a worker, which may still be starting


@dataclass
class Visit:
    site: Site
    new_page: Callable[..., Page]
    language: str
    look: Callable[[Page, str], None]
    mails: list[str] = field(default_factory=list)  # the addresses that were written to

    def phone(self, visitor=None, language=""):
        language = language or self.language
        headers = {"Accept-Language": language}
        options = {"locale": language, "extra_http_headers": headers, "reduced_motion": "reduce"}
        return self.new_page(PHONE, visitor=visitor, **options)

    def see(self, page, name, path=""):
        """With its folds open, so that nothing stays hidden in them."""
        if path:
            assert page.goto(path).status == (404 if name == "no-such-page" else 200), path
        page.wait_for_load_state()
        page.eval_on_selector_all("main details", "all => all.forEach(fold => fold.open = true)")
        await_drawing(page)
        self.look(page, name)


def send(page, form="main form[method=post]", **fields):
    """Fill in the first such form that is shown, and wait for the page that answers it."""
    form = page.locator(form).filter(visible=True).first
    for name, value in fields.items():
        form.locator(f'[name="{name}"]').fill(value)
    follow(form.locator("button:not([type=button])").filter(visible=True).first)


def follow(control):
    with control.page.expect_event("load"):  # a change of address alone is not a new page
        control.click()


def choose(page, **choices):
    for name, value in choices.items():
        page.locator(f'[name="{name}"][value="{value}"]').check()


def connected(page):
    expect(part(page, "connection")).to_have_attribute("data-connection", "open")


def resign(page):
    part(page, "resign").click()
    part(page, "question-verb").click()


def open_room(host, guest, clock=""):
    """The host is Ximena, and starts. The guest stands at the door."""
    host.goto("/rooms/new/")
    choose(host, starter="host")
    host.locator("select[name=clock]").select_option(clock)
    send(host)
    expect(part(host, "invitation")).to_be_visible()
    guest.goto(host.url)


def arriving(visit):
    page = visit.phone()
    visit.see(page, "home", "/")
    part(page, "menu-button").click()
    visit.see(page, "menu")
    part(page, "menu-button").click()
    part(page, "open-preferences").click()
    visit.see(page, "preferences")
    page.keyboard.press("Escape")
    page.locator(".languages summary").click()
    visit.see(page, "languages")
    for name in ("rules", "about", "privacy", "leaderboard", "my-games", "card", "no-such-page"):
        visit.see(page, name, f"/{name}/")
    language = page.locator("html").get_attribute("lang").lower()
    visit.see(page, "offline", f"/offline/{language}/")
    page.goto("/rooms/join/")
    send(page, code="QQQQQQ")
    visit.see(page, "wrong-code")


def signing_up(visit):
    page, address = visit.phone(), new_address()
    page.goto("/accounts/login/")
    send(page, login=address, password="qqq")
    visit.see(page, "sign-in-refused")
    visit.see(page, "forgotten-password", "/accounts/password/reset/")
    visit.see(page, "sign-up", "/accounts/signup/")
    send(page, email=address, name="Ximena", password1="12345678", password2="12345678")
    visit.see(page, "sign-up-refused")
    send(page, password1=PASSWORD, password2=PASSWORD)
    visit.see(page, "mail-sent")
    visit.see(page, "confirm-address", link_in_mail(visit.site, address))
    visit.mails.append(address)
    send(page)
    visit.see(page, "signed-up")
    visit.see(page, "account", "/accounts/")
    for name in ("email", "password/change", "bots", "delete"):
        visit.see(page, f"account-{name.partition('/')[0]}", f"/accounts/{name}/")
    visit.see(page, "profile", "/players/me/")
    visit.see(page, "blocked-players", "/players/blocked/")


def playing_the_computer(visit):
    page = visit.phone()
    visit.see(page, "set-up", "/four-in-a-row/")
    choose(page, opponent="computer", strength="casual", side="white")
    send(page, '[data-js="setup"]')
    connected(page)
    square(page, "d1").click()
    expect(board(page)).to_have_attribute("data-ply", "2", timeout=SLOW)
    part(page, "hint").click()
    expect(page.locator(".note.hint")).to_be_visible(timeout=SLOW)
    visit.see(page, "hint")
    part(page, "resign").click()
    visit.see(page, "resigning")
    part(page, "question-verb").click()
    expect(part(page, "after")).to_be_visible()
    visit.see(page, "round-lost")
    visit.see(page, "replay", f"{page.url}replay/")
    visit.see(page, "own-games", "/my-games/")

    visit.see(page, "set-up-turning", "/games/6x6-4-random/")
    choose(page, opponent="device", length="match")
    send(page, '[data-js="setup"]')
    connected(page)
    play(page, "c3")
    visit.see(page, "turning-match")


def designing(visit):
    page = visit.phone()
    visit.see(page, "designer", "/more-games/?width=4&height=3&target=3&gravity=off")
    page.locator("[name=target]").fill("9")
    expect(page.locator(".preview.is-invalid")).to_be_visible()
    visit.see(page, "design-refused")
    page.locator("[name=target]").fill("3")
    part(page, "test-button").click()
    expect(page.locator("[data-verdict]")).to_be_visible(timeout=SLOW)
    visit.see(page, "laboratory")
    send(page, '[data-js="design"]', name="Zigzag")
    visit.see(page, "own-game")
    page.goto("/games/4x3-3-off/watch/")
    expect(board(page)).to_have_attribute("data-result", "white", timeout=SLOW)
    visit.see(page, "watching")


def sharing_a_room(visit):
    host, guest = visit.phone(sign_up(visit.site, name="Ximena")), visit.phone()
    visit.see(host, "new-room", "/rooms/new/")
    open_room(host, guest, clock="600+5")
    visit.see(host, "invitation")
    visit.see(guest, "joining")
    send(guest, name="Quentin")
    connected(guest)
    expect(part(host, "during")).to_be_visible()
    visit.see(host, "first-move")
    take_turns(host, guest, "d1 d1 e1 e1")
    part(host, "draw").click()
    expect(part(guest, "offer")).to_be_visible()
    visit.see(host, "offer-made")
    visit.see(guest, "offer-received")
    take_turns(host, guest, "c1 a1 f1")
    expect(part(guest, "after")).to_be_visible()
    visit.see(host, "room-won")
    visit.see(guest, "room-lost")

    follow(part(guest, "review"))
    expect(part(guest, "summary")).to_be_visible(timeout=SLOW)
    visit.see(guest, "review")
    part(guest, "better").click()
    visit.see(guest, "better-line")
    part(guest, "back-to-game").click()
    part(guest, "retry").click()
    part(guest, "retry-answer").click()
    visit.see(guest, "retry")
    visit.see(guest, "progress", "/progress/")


def challenging(visit):
    poster, guest = visit.phone(sign_up(visit.site, name="Zoltan")), visit.phone()

    visit.see(poster, "lobby", "/play/")
    part(poster, "new-challenge").locator("button").click()
    expect(poster.locator("[data-challenge]")).to_be_visible()
    visit.see(poster, "challenge-posted")
    guest.goto("/play/")
    expect(guest.locator("[data-challenge]")).to_be_visible()
    visit.see(guest, "challenge-listed")
    follow(guest.locator("[data-challenge] .button").first)
    visit.see(guest, "challenge")


def analysing(visit):
    page = visit.phone()
    page.goto("/analysis/?moves=4455")
    part(page, "show-best-line").click(timeout=SLOW)
    expect(part(page, "best-line-found")).to_be_visible(timeout=SLOW)
    visit.see(page, "analysis")
    for name, text in (("import-unreadable", "qqq"), ("import-illegal", "d1 d1 d1 d1 d1 d1 d1")):
        send(page, '[data-js="import"]', text=text)
        visit.see(page, name)
    visit.see(page, "editor", "/analysis/editor/")


def learning(visit):
    page = visit.phone()
    visit.see(page, "studies", "/studies/")
    visit.see(page, "study", "/studies/support/")
    square(page, "a1").click()
    expect(part(page, "feedback")).to_be_visible()
    visit.see(page, "study-wrong")
    page.goto("/studies/forks/")
    for number, step in enumerate(find("forks").steps):
        if number:
            part(page, "next-step").click()
        square(page, step.answers[0]).click()
    expect(part(page, "finished")).to_be_visible()
    visit.see(page, "study-finished")
    visit.see(page, "puzzles", "/puzzles/")
    visit.see(page, "puzzle", "/puzzles/daily/")
    part(page, "show-answer").click()
    expect(part(page, "feedback")).to_be_visible()
    visit.see(page, "puzzle-shown")


def running_a_club(visit):
    coach = visit.phone(sign_up(visit.site, name="Ximena"))
    visit.see(coach, "clubs", "/clubs/")
    visit.see(coach, "new-club", "/clubs/new/")
    send(coach, name="Kestrels")
    club = coach.url
    visit.see(coach, "members", f"{club}members/")
    send(coach, "main form[enctype]", text="Quentin\nYusuf")
    visit.see(coach, "members-checked")
    send(coach)
    visit.see(coach, "cards")
    codes = [card.get_attribute("data-card") for card in coach.locator("[data-card]").all()]
    for kind in ("puzzles", "level", "position", "studies"):
        visit.see(coach, f"new-homework-{kind}", f"{club}homework/new/{kind}/")
    choose(coach, studies="forks")
    send(coach)
    visit.see(coach, "homework")

    members = [visit.phone() for _ in codes]
    for member, code in zip(members, codes, strict=True):
        member.goto("/card/")
        send(member, code=code)
    visit.see(members[0], "members-home", "/")
    visit.see(members[0], "members-card", "/card/mine/")
    visit.see(members[0], "club", club)
    _hold_an_event(visit, club, coach, members)
    for name in ("table", "progress", "settings"):
        visit.see(coach, f"club-{name}", f"{club}{name}/")


def _hold_an_event(visit, club, coach, members):
    visit.see(coach, "coachs-club", club)
    follow(coach.locator('main a[href^="/events/new/"]').first)
    visit.see(coach, "new-event")
    coach.locator('[value="swiss"]').check()
    send(coach, rounds="1")
    event = coach.url
    visit.see(members[0], "event-open", event)
    for member in members:
        member.goto(event)
        send(member)
    expect(coach.locator("[data-points]")).to_have_count(2)
    visit.see(coach, "event-ready")
    visit.see(members[0], "event-joined")
    send(coach, 'form[action$="/start/"]')
    for member in members:
        expect(member).to_have_url(AT_A_BOARD)
        connected(member)
    expect(coach.locator("button.small-board")).to_be_visible()
    visit.see(coach, "event-running")
    visit.see(members[0], "event-board")
    resign(members[1])
    expect(coach.locator(".podium")).to_be_visible()
    visit.see(coach, "event-over")
    visit.see(coach, "event-results", f"{event}results/")
    visit.see(coach, "events", "/events/")


CHAPTERS = [
    *(arriving, signing_up, learning, challenging, running_a_club),
    *(playing_the_computer, sharing_a_room, analysing, designing),  # these wait for workers
]
