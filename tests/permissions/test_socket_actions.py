"""Who may do what over a socket. An action that is missing from these tables fails a test."""

import pytest

from games.live.local import RoundConsumer
from rooms.live.consumer import RoomConsumer
from tests.harness.visitor import Visitor
from tests.permissions.tables import ROLES
from tests.support.people import PASSWORD
from tests.support.rooms import ask_for_seat
from tests.support.sites import new_address, open_room, sign_up

ROUND_ACTIONS = {"move": "---+--", "undo": "---+--", "resign": "---+--", "hint": "---+--"}
ROUND_ACTIONS |= {"finish_draw": "---?--", "finish_match": "---?--"}  # "?" is "not just now"
ROOM_ACTIONS = {
    "move": "---+--",  # it is the owner's turn
    "resign": "---++-",
    "claim": "------",  # nobody has left
    "finish_draw": "------",  # a line can still be made
    "finish_match": "------",  # it is a single round
    "offer": "---++-",
    "accept": "----+-",  # the owner has offered a draw
    "decline": "---++-",
    "flag": "++++++",  # it only asks the server to look at its own clock
    "hand_back": "---+--",
    "refuse_seat": "---+--",
    "remove_guest": "---+--",
    "close": "---+--",
}


@pytest.fixture(scope="module")
def visitors(site, host):
    guest, unconfirmed, staff = Visitor(site), Visitor(site), sign_up(site)
    guest.post("/preferences/")
    unconfirmed.post(
        "/accounts/signup/", email=new_address(), password1=PASSWORD, password2=PASSWORD
    )
    site.manage("shell", "-c", f"User.objects.filter(email='{staff.email}').update(is_staff=True)")
    return dict(zip(ROLES, (Visitor(site), guest, unconfirmed, host, None, staff), strict=True))


def test_the_tables_name_every_socket_action():
    assert (set(ROUND_ACTIONS), set(ROOM_ACTIONS)) == (
        set(RoundConsumer.actions),
        set(RoomConsumer.actions),
    )


@pytest.mark.parametrize(("action", "expected"), ROUND_ACTIONS.items())
def test_each_action_in_a_local_round(visitors, host, dial, action, expected):
    _, other = open_room(host)
    path = host.post("/games/7x6-4-up/", opponent="device").path
    dial(host, path).do("move", square="d1")
    for role in sorted(ROLES, key=lambda role: role == "owner"):
        answer = dial(visitors[role] or other, path).ask(action, square="d1")
        codes = {"+": None, "-": "forbidden", "?": "invalid"}
        assert answer.get("code") == codes[expected[ROLES.index(role)]], role


@pytest.mark.parametrize(("action", "expected"), ROOM_ACTIONS.items())
def test_each_action_in_a_room(visitors, host, dial, action, expected):
    found, path = "", None
    for role in ROLES:
        if not path or found.endswith("+"):
            path, other = open_room(host)
            number = ask_for_seat(host.site, path)
            if action == "claim":  # or a slow run would outlast the wait for an absent opponent
                dial(other, path)
            (owner := dial(host, path)).do("offer", kind="draw")
        line = owner if role == "owner" else dial(visitors[role] or other, path)
        answer = line.ask(action, square="d1", kind="draw", number=number)
        found += "+" if answer["type"] == "ack" else "-"
    assert found == expected
