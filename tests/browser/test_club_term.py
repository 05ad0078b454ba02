import json
import re
from types import SimpleNamespace

from playwright.sync_api import expect

from tests.support.pages import PHONE, assert_accessible, button, part
from tests.support.sites import sign_up

ROOM = re.compile(r"/r/\w{6}/$")
MAKE_CLUB = """
import json
from accounts.players import player_of
from tests.support.clubs import add_member, card_client, make_club
club = make_club(player_of(User.objects.get(email={email!r})))
clients = [card_client(add_member(club, name)) for name in {names!r}]
cookies = [{{name: it.value for name, it in each.cookies.items()}} for each in clients]
print(json.dumps([club.code, cookies]))
"""


def new_club(site, coach, *names):
    """Its page, and a signed-in visitor for each member."""
    output = site.manage("shell", "-c", MAKE_CLUB.format(email=coach.email, names=names))
    code, cookies = json.loads(output.splitlines()[-1])
    return f"/c/{code}/", [SimpleNamespace(cookies=each) for each in cookies]


def resign(page):
    button(page, "Resign").click()
    button(page.locator("dialog"), "Resign").click()


def test_clubmates_meet_play_an_event_and_find_it_in_the_table(site, new_page):
    account = sign_up(site)
    home, cards = new_club(site, account, "Ada", "<b>Ben")
    coach, ada, ben = (new_page(PHONE, visitor=each) for each in (account, *cards))
    for page in (coach, ada, ben):
        page.goto(home)
    button(ada, "Challenge <b>Ben").click()
    expect(button(ada, "Withdraw")).to_be_visible()
    assert_accessible(ada)
    button(ben, "Accept").click()
    for page in (ada, ben):
        expect(page).to_have_url(ROOM)
    expect(coach.locator('[data-doing="playing"]')).to_have_count(2)
    resign(ben)
    ada.get_by_role("link", name="Back to the club").click()

    coach.get_by_role("link", name="New event").click()
    button(coach, "Create event").click()
    button(ada, "Join event").click()
    ben.reload()
    part(ben, "news-action").click()
    button(ben, "Join event").click()
    expect(coach.locator("[data-points]")).to_have_count(2)
    button(coach, "Start event").click()
    for page in (ada, ben):
        page.wait_for_url(ROOM)  # and for its scripts, without which the box does nothing
    with ben.expect_response("**/sit-out/"):
        ben.get_by_label("Sit out after this board").check()
    resign(ben)
    expect(part(ben, "my-status")).to_have_text("You are sitting out", timeout=15_000)

    coach.goto(f"{home}table/")
    expect(coach.locator('[data-points="1"]')).to_contain_text("Ada")
    assert_accessible(coach)
