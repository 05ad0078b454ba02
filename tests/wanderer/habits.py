"""What people do. A habit returns what it did, or nothing if it does not apply just now.

`press_something` finds its controls on the page, so it reaches a new feature by itself. The other
habits lead people to where chance alone would seldom take two of them at once.
"""

import re
from collections.abc import Callable

from tests.wanderer import clubs, truth
from tests.wanderer.hands import press, press_named, sign_in
from tests.wanderer.people import ACCOUNT, HOST, SHARED_TABLET, Company, Control, Person

Habit = Callable[[Company, Person], str | None]

# Small boards, so that rounds end.
_FORMATS = ("3x3-3-off", "4x4-3-down", "4x4-3-clockwise", "4x4-3-anticlockwise-3", "4x4-3-random-3")
_CLOCKS = ("", "600+5", "600+5", "3d")
_WORDS_FOR_GOOD = re.compile(
    r"^(Delete|Erase|Remove from the club)"
)  # the cast would not last the walk


def press_something(company: Company, person: Person) -> str | None:
    controls = person.controls()
    weights = [_appeal(company, control) for control in controls]
    if not any(weights):
        return None
    (index,) = company.rng.choices(range(len(controls)), weights)
    press(company, person, index)
    return f"presses “{controls[index]['label']}”"


def play_a_move(company: Company, person: Person) -> str | None:
    squares = person.page.locator("[data-board].is-active [data-square]:not([data-piece])").all()
    if not squares or person.page.locator("dialog[open]").count():
        return None
    square = company.rng.choice(squares)
    name = square.get_attribute("data-square")
    square.click()
    return f"plays {name}"


def go_to_their_board(company: Company, person: Person) -> str | None:
    boards = truth.boards_awaiting(company.site, person.session_key)
    if not boards or person.path in boards:
        return None
    links = person.page.locator(", ".join(f'a[href*="{path}"]:visible' for path in boards))
    if not links.count():
        return None
    links.first.click()
    return "follows the news of their turn"


def say_yes(company: Company, person: Person) -> str | None:
    return press_named(company, person, r"(Accept|Answer|Rematch|Finish|Yes|Play round)\b")


def reload(company: Company, person: Person) -> str:
    person.page.reload()
    return "reloads"


def go_back(company: Company, person: Person) -> str:
    person.page.go_back()
    return "goes Back"


def sign_in_or_out(company: Company, person: Person) -> str | None:
    if not person.email:
        return None
    person.page.goto("/accounts/logout/")
    return press_named(company, person, "Sign out$") or sign_in(company, person)


def hand_the_device_on(company: Company, person: Person) -> str | None:
    """The next person may try Back."""
    not_you = person.page.locator("[data-js=who] button:visible")
    if person.email or not not_you.count():
        return None
    with person.page.expect_navigation():
        not_you.click()
    if company.rng.random() < 0.5:
        return "presses “Not you?”"
    return f"presses “Not you?”, and {go_back(company, person)}"


def follow_mail(company: Company, person: Person) -> str | None:
    unread = [mail for mail in company.mail_for(person) if mail not in company.followed]
    if not unread:
        return None
    company.followed.add(unread[-1])
    link = company.rng.choice(re.findall(r"http\S+", unread[-1].read_text()))
    answer = person.page.goto(link)
    if answer and answer.status in (403, 404):
        person.errors.append(f"A mail's link answers {answer.status}: {link}")
    if person.path == "/accounts/login/":
        press_named(company, person, "Sign in$")
    return f"follows {link} from a mail"


def play_the_computer(company: Company, person: Person) -> str | None:
    length = company.rng.choice(["round", "match"])
    person.page.goto(f"/games/{company.rng.choice(_FORMATS)}/?length={length}")
    return press_named(company, person, "Start game$")


def open_a_room(company: Company, person: Person) -> str | None:
    return _host(company, person, "/rooms/new/", "Create room", _CLOCKS)


def begin_the_latest_room(company: Company, person: Person) -> str | None:
    """Whoever is to move there does, so that even a short walk has a match under way."""
    for each in company.people:
        if each.path == company.invitations[-1] and (played := play_a_move(company, each)):
            return f"waits while {each.name} {played}"
    return None


def open_an_event(company: Company, person: Person) -> str | None:
    return _host(company, person, "/events/new/", "Create event", _CLOCKS[1:2])


def post_a_challenge(company: Company, person: Person) -> str | None:
    return _host(company, person, "/play/", "Post challenge", _CLOCKS[2:])


def take_up_an_invitation(company: Company, person: Person) -> str | None:
    if not company.invitations:
        return None
    return _join(company, person, company.rng.choice(company.invitations[-3:]))


def start_an_event(company: Company, person: Person) -> str | None:
    events = [path for path in company.invitations if path.startswith("/e/")]
    if not (events and person.email):
        return None
    person.page.goto(events[-1])
    return press_named(company, person, "Start event$")


HABITS: dict[Habit, int] = {
    press_something: 30,
    play_a_move: 120,
    go_to_their_board: 30,
    say_yes: 40,
    reload: 4,
    go_back: 5,
    sign_in_or_out: 2,
    hand_the_device_on: 2,
    follow_mail: 10,
    play_the_computer: 1,
    open_a_room: 3,
    open_an_event: 1,
    post_a_challenge: 2,
    take_up_an_invitation: 4,
    start_an_event: 3,
    clubs.join_the_club: 1,
    clubs.sign_in_with_a_card: 2,
    clubs.challenge_a_clubmate: 2,
    clubs.run_a_club_event: 1,
    clubs.set_homework: 1,
    clubs.replace_a_lost_card: 1,
}
# Who does what first, so that even a short walk has one of each under way.
PRELUDE: list[tuple[str, Habit]] = [
    (HOST, clubs.found_a_club),
    (ACCOUNT, clubs.join_the_club),
    (SHARED_TABLET, clubs.sign_in_with_a_card),
    (HOST, clubs.set_homework),
    (SHARED_TABLET, clubs.challenge_a_clubmate),
    (HOST, clubs.run_a_club_event),
    (HOST, clubs.replace_a_lost_card),
    (SHARED_TABLET, clubs.sign_in_with_a_card),
    (SHARED_TABLET, hand_the_device_on),
    (HOST, open_a_room),
    (HOST, begin_the_latest_room),
    (HOST, post_a_challenge),
    (HOST, open_an_event),
    (HOST, start_an_event),
]


def sign_up(company: Company, person: Person) -> None:
    person.page.goto("/accounts/signup/")
    person.page.locator("main input[name=name]").fill(person.name)
    press_named(company, person, "(Sign up|Create)")
    while not (mails := company.mail_for(person)):
        person.page.wait_for_timeout(100)
    company.followed.add(mails[0])
    person.page.goto(re.findall(r"http\S+", mails[0].read_text())[0])
    press_named(company, person, "Confirm")


def _host(
    company: Company, person: Person, path: str, label: str, clocks: tuple[str, ...]
) -> str | None:
    """Someone else takes it up at once, and the rest may later."""
    if not person.email:
        return None
    page, rng = person.page, company.rng
    format, clock = rng.choice(_FORMATS), rng.choice(clocks)
    page.goto(f"{path}?format={format}")
    if not page.get_by_role("button", name=label).count():
        return sign_in(company, person)
    page.locator("select[name=clock]").select_option(clock)
    is_first = not any(each.startswith("/r/") for each in company.invitations)
    page.locator("input[name=match]").set_checked(rng.random() < 0.6 or is_first)
    press_named(company, person, label)
    company.invitations.append(invitation := person.path)
    others = [each for each in company.people if each is not person]
    for other in rng.sample(others, 2 if invitation.startswith("/e/") else 1):
        _join(company, other, invitation)
    return f"presses “{label}” for {format} {clock}, and passes on {invitation}"


def _join(company: Company, person: Person, path: str) -> str:
    page = person.page
    page.goto(path)
    if path == "/play/" and page.locator("[data-js=connection]").count():  # a script draws the list
        page.locator("[data-connection=open]").wait_for()
        if press_named(company, person, "Accept"):  # a guest is asked for a name next
            page.wait_for_url(lambda address: not address.endswith(path))
    press_named(company, person, "(Join room|Join event|Accept)")
    return f"opens {path} to join"


def _appeal(company: Company, control: Control) -> int:
    is_elsewhere = control["link"] and not control["link"].startswith(company.site.url)
    if control["is_typed_in"] or is_elsewhere or _WORDS_FOR_GOOD.match(control["label"]):
        return 0
    return 12 if control["is_main"] else 4 if control["is_in_content"] else 1
