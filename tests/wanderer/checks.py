"""What must hold after every step. Each check gives its complaint, or nothing."""

import time
from collections.abc import Callable
from difflib import ndiff
from urllib.parse import urlsplit

from playwright.sync_api import Error, Page

from tests.harness.sites import Site
from tests.wanderer import truth
from tests.wanderer.people import Person

PATIENCE = 25  # seconds that news may take to arrive, on a busy machine
_SETTLING = 3  # for a page's layout, and less than a message stays
_RELOAD_SECONDS = 5
_LIVE = "[data-js=connection][data-connection=open]"
_PUT_OFF = "Object.keys(sessionStorage).join()"
_FAREWELL = "[data-js=notice]:visible"  # to someone whose seat has gone, who is new after a reload


def complaint(site: Site, person: Person, patience: float = PATIENCE) -> str:
    page = person.page
    return (
        _unless_it_passes(page, lambda: "; ".join(page.evaluate("eyes.covered()")), _SETTLING)
        or _differs_from_a_reload(page, person.second_tab, patience)
        or _unless_it_passes(page, lambda: _untold_turn(site, person), patience)
        or _unless_it_passes(page, lambda: _wrong_card(site, person), patience)
        or _unless_it_passes(page, lambda: _names_leaked(site, person), patience)
        or _met_a_stranger(site, person)
        or "; ".join(person.errors)
    )


def _differs_from_a_reload(page: Page, twin: Page, patience: float) -> str:
    """The reload is in a second tab, so the page under test keeps whatever it has got wrong."""
    loaded_from, loaded_at = "", 0.0

    def compare() -> str:
        nonlocal loaded_from, loaded_at
        if not page.locator(_LIVE).count() or page.locator(_FAREWELL).count():
            return ""
        if loaded_from != page.url or time.monotonic() > loaded_at + _RELOAD_SECONDS:
            twin.goto(loaded_from := page.url)
            loaded_at = time.monotonic()
        with_news = "put-off" not in page.evaluate(_PUT_OFF)
        lines = ndiff(*(tab.evaluate("eyes.says", with_news) for tab in (page, twin)))
        changes = "\n".join(line for line in lines if line[0] in "+-")
        return changes and f"The page (-) differs from a reload (+):\n{changes}"

    found = _unless_it_passes(page, compare, patience)
    if twin.url != "about:blank":  # or its socket would count as the person being there
        _unless_it_passes(twin, lambda: str(twin.goto("about:blank") or ""), patience)
    return found


def _untold_turn(site: Site, person: Person) -> str:
    """To be told is to be at one such board, to see a link to one, or to have said "Not now"."""
    put_off = person.page.evaluate(_PUT_OFF)
    awaiting = truth.boards_awaiting(site, person.session_key)
    boards = [path for path, round in awaiting.items() if round not in put_off]
    links = person.page.locator("a[href]:visible").evaluate_all("all => all.map(a => a.href)")
    if not boards or {person.path, *(urlsplit(link).path for link in links)} & {*boards}:
        return ""
    return f"It is their turn at {', '.join(boards)}, and this page does not say so."


def _wrong_card(site: Site, person: Person) -> str:
    """As after "Not you?" and Back, or once the coach has replaced the card."""
    shown = "".join(person.page.locator("[data-by-card] .name").all_text_contents())
    if shown in ("", truth.card_in_use(site, person.session_key)):
        return ""
    return f"The page is still signed in with the card of {shown}."


def _names_leaked(site: Site, person: Person) -> str:
    """Anywhere in the page or in its storage. An account that has left keeps its own records."""
    clubs = truth.clubs_of(site, person.session_key)
    if person.email:
        person.clubs_known |= clubs
    is_signed_in = bool(person.email and person.page.locator("[data-js=who]").count())
    known = clubs | (person.clubs_known if is_signed_in else set())
    held = person.page.evaluate("eyes.holds()")
    hidden = (name for name, club in truth.card_holders(site).items() if club not in known)
    leaked = ", ".join(name for name in hidden if name in held)
    return leaked and f"A stranger to their club is shown {leaked}."


def _met_a_stranger(site: Site, person: Person) -> str:
    rounds = ", ".join(truth.rounds_with_strangers(site, person.session_key))
    return rounds and f"Their card is playing a stranger in {rounds}."


def _unless_it_passes(page: Page, look: Callable[[], str], patience: float) -> str:
    deadline = time.monotonic() + patience
    while True:
        try:
            found = look()
        except Error as error:  # the page went elsewhere while it was read
            found = error.message
        if not found or time.monotonic() > deadline:
            return found
        page.wait_for_timeout(100)
