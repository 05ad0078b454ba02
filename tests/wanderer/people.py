"""Who wanders: a device with one tab, and the account that its person may sign in to."""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import TypedDict
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Error, Page, Response

from tests.harness.sites import Site

PASSWORD = "seven columns, six rows"
PHONE, TABLET, LAPTOP = (360, 640), (820, 1180), (1366, 768)
HOST, ACCOUNT, SHARED_TABLET = "Host", "Account on a phone", "Shared tablet"
_EYES = Path(__file__).with_name("eyes.js")


class Control(TypedDict):
    label: str
    link: str
    is_typed_in: bool
    is_main: bool
    is_in_content: bool


@dataclass(eq=False)
class Person:
    name: str
    page: Page
    second_tab: Page  # in which the checks load what a reload would give
    email: str = ""  # a device for guests and cards has none
    errors: list[str] = field(default_factory=list)
    clubs_known: set[str] = field(default_factory=set)  # that their account has ever been in

    @classmethod
    def arrive(
        cls, browser: Browser, site: Site, name: str, size: tuple[int, int], email: str = ""
    ) -> "Person":
        context = browser.new_context(
            base_url=site.url,
            viewport={"width": size[0], "height": size[1]},
            reduced_motion="reduce",
            accept_downloads=False,
        )
        context.add_init_script(path=_EYES)
        person = cls(name, context.new_page(), context.new_page(), email)
        context.on("weberror", lambda problem: person.errors.append(f"script: {problem.error}"))
        context.on("response", person._note_failure)
        person.page.goto("/")
        return person

    @property
    def path(self) -> str:
        return urlsplit(self.page.url).path

    @property
    def session_key(self) -> str:
        cookies = self.page.context.cookies()
        return next((each["value"] for each in cookies if each["name"] == "sessionid"), "")

    def is_off_the_pages(self) -> bool:
        """As at an export or a picture."""
        with suppress(Error):  # on their way to another page
            return not self.page.evaluate("document.contentType === 'text/html' && location.host")
        return False

    def go_home(self) -> None:
        with suppress(Error):  # the site may be leading them elsewhere
            self.page.goto("/")

    def controls(self) -> list[Control]:
        found: list[Control] = self.page.evaluate("eyes.controls()")
        return found

    def _note_failure(self, response: Response) -> None:
        if response.status >= 500:
            self.errors.append(f"{response.status}: {response.request.method} {response.url}")


@dataclass
class Company:
    """Everyone on one site."""

    site: Site
    people: list[Person]
    rng: Random
    invitations: list[str] = field(default_factory=list)  # the paths of rooms and events
    followed: set[Path] = field(default_factory=set)  # the mails whose link someone opened
    club: str = ""  # its code
    cards: dict[str, str] = field(default_factory=dict)  # the latest code of each member, by name

    def mail_for(self, person: Person) -> list[Path]:
        mails = sorted(self.site.folder.glob("data/mail/*"))
        return [each for each in mails if each.read_text().startswith(f"To: {person.email}\n")]
