"""What people do in the one club that the host coaches. See `habits` for what a habit returns."""

from tests.wanderer import truth
from tests.wanderer.hands import press_named
from tests.wanderer.people import HOST, Company, Person

_FORMAT = "3x3-3-off"
_CHILDREN = ("Xanthippe", "Quillon", "Ysolde")  # names that no page could hold by chance


def found_a_club(company: Company, person: Person) -> str:
    page = person.page
    page.goto("/clubs/new/")
    page.locator("main input[name=name]").fill("Thursday <i>Club</i>")
    page.locator("main select[name=format]").select_option(_FORMAT)
    _submit(person, "Create club")
    company.club = person.path.split("/")[2]
    page.goto(f"/c/{company.club}/members/")
    page.locator("main textarea").fill("\n".join(_CHILDREN))
    _submit(person, "Check the list")
    _submit(person, "Add members")
    _hand_out_cards(company, person)
    return f"makes the club {company.club}, and prints its cards"


def join_the_club(company: Company, person: Person) -> str | None:
    if not (company.club and person.email) or _is_in(company, person):
        return None
    person.page.goto(truth.invitation_to(company.site, company.club))
    return press_named(company, person, "Join") and "joins the club by its invitation"


def sign_in_with_a_card(company: Company, person: Person) -> str | None:
    if person.email or not company.cards:
        return None
    name, path = company.rng.choice(list(company.cards)), company.rng.choice(["/", "/card/"])
    person.page.goto(path)
    field = person.page.get_by_label("Code", exact=True)
    field.fill(company.cards[name].lower())
    with person.page.expect_navigation():
        field.press("Enter")
    return f"types the card of {name} at {path}"


def replace_a_lost_card(company: Company, person: Person) -> str | None:
    """One that is signed in somewhere."""
    in_use = [truth.card_in_use(company.site, each.session_key) for each in company.people]
    if not (any(in_use) and _is_coach(company, person)):
        return None
    name = company.rng.choice([each for each in in_use if each])
    person.page.goto(f"/c/{company.club}/cards/")
    person.page.get_by_label(name).check()
    _submit(person, "Replace cards")
    _hand_out_cards(company, person)
    return f"replaces the card of {name}"


def challenge_a_clubmate(company: Company, person: Person) -> str | None:
    mates = [each for each in _members(company) if each is not person]
    if not (mates and _is_in(company, person)):
        return None
    mate = company.rng.choice(mates)
    name = truth.card_in_use(company.site, mate.session_key) or mate.name
    for each in (mate, person):
        each.page.goto(f"/c/{company.club}/")
        each.page.locator("[data-connection=open]").wait_for(state="attached")
    challenge = person.page.get_by_role("button", name=f"Challenge {name}")
    if not challenge.count():
        return f"finds {name} busy"
    challenge.click()
    with mate.page.expect_navigation():
        mate.page.locator("[data-challenge]").get_by_role("button", name="Accept").first.click()
    return f"challenges {name}, who accepts"


def run_a_club_event(company: Company, person: Person) -> str | None:
    if len(members := _members(company)) < 2 or not _is_coach(company, person):
        return None
    person.page.goto(f"/events/new/?circle={company.club}&format={_FORMAT}")
    _submit(person, "Create event")
    company.invitations.append(event := person.path)  # so that strangers try it too
    for member in members:
        member.page.goto(f"/c/{company.club}/")
        with member.page.expect_navigation():
            member.page.locator(f'button[formaction="{event}"]').click()
    person.page.goto(event)
    _submit(person, "Start event")
    return f"runs {event} for the club"


def set_homework(company: Company, person: Person) -> str | None:
    """A member begins it at once."""
    if not ((members := _members(company)) and _is_coach(company, person)):
        return None
    kind = company.rng.choice(["puzzles", "level"])
    person.page.goto(f"/c/{company.club}/homework/new/{kind}/")
    _submit(person, "Set homework")
    member = company.rng.choice(members)
    member.page.goto("/")
    press_named(company, member, "(Start|Carry on)$")
    person.page.goto(f"/c/{company.club}/progress/")
    return f"sets {kind} as homework for {member.name}, and looks at the grid"


def _is_in(company: Company, person: Person) -> bool:
    return company.club in truth.clubs_of(company.site, person.session_key)


def _is_coach(company: Company, person: Person) -> bool:
    return person.name == HOST and _is_in(company, person)


def _members(company: Company) -> list[Person]:
    return [each for each in company.people if each.name != HOST and _is_in(company, each)]


def _submit(person: Person, label: str) -> None:
    with person.page.expect_event("load"):  # the page may reload itself at the same moment
        person.page.get_by_role("button", name=label, exact=True).click()


def _hand_out_cards(company: Company, coach: Person) -> None:
    for card in coach.page.locator("[data-card]").all():
        company.cards[card.locator("b").inner_text()] = card.get_attribute("data-card") or ""
