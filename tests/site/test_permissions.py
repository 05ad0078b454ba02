"""Who may do what. A route or a socket action that is missing from these tables fails a test."""

import re

import pytest
from allauth.account.models import EmailAddress
from django.test import Client
from django.urls import URLResolver, get_resolver, resolve

from accounts.models import User
from accounts.players import player_of
from benchmarks.visitor import Visitor
from games.live.rounds import RoundConsumer
from games.models import Learner
from rooms.consumers import RoomConsumer
from studies.puzzles import all_puzzles
from tests.support.people import PASSWORD, WHITE_WINS, client_of, play, start_round
from tests.support.sites import new_address, open_room, sign_up

ROLES = ("anonymous", "guest", "unconfirmed", "owner", "other player", "staff")
# For each role in turn: + is served, - is refused, and L is sent to log in.
ROUTES = """
GET  /                                          ++++++
GET  /rules/                                    ++++++
POST /preferences/                              ++++++
POST /four-in-a-row/                            ++++++
POST /games/8x7-4-left/                         ++++++
POST /games/8x7-4-left/preferences/             ++++++
POST /games/8x7-4-left/forget/                  ++++++
POST /games/8x7-4-left/unsave/                  ++++++
GET  /more-games/                               ++++++
GET  /more-games/describe/                      ++++++
GET  /my-games/                                 ++++++
GET  /rounds/{round}/                           ++++++
POST /rounds/{round}/again/                     ---+--
POST /rounds/{room_round}/again/                ------
GET  /rounds/{round}/replay/                    ++++++
GET  /rounds/{round}/export.txt                 ++++++
GET  /rounds/{round}/export.json                ++++++
GET  /rooms/new/                                ++++++
POST /rooms/new/                                ---+++
GET  /rooms/join/                               ++++++
GET  /r/{room}/                                 ++++++
GET  /r/{room}/qr.svg                           ++++++
GET  /analysis/                                 ++++++
GET  /analysis/position/                        ++++++
POST /analysis/values/                          ++++++
POST /analysis/play/                            ++++++
GET  /analysis/export.txt                       ++++++
GET  /analysis/export.json                      ++++++
GET  /review/{round}/                           ++++++
GET  /review/{room_round}/                      ------
POST /review/{round}/progress/                  ++++++
GET  /studies/                                  ++++++
GET  /studies/forks/                            ++++++
GET  /studies/forks/1/?square=a1                ++++++
GET  /puzzles/                                  ++++++
GET  /puzzles/daily/                            ++++++
GET  /puzzles/next/                             ++++++
GET  /puzzles/{puzzle}/                         ++++++
POST /puzzles/{puzzle}/attempt/                 ++++++
GET  /accounts/                                 LL++++
GET  /accounts/delete/                          LL++++
GET  /accounts/email/                           LL++++
GET  /accounts/password/change/                 LL++++
GET  /accounts/password/set/                    LL++++
GET  /accounts/reauthenticate/                  LL++++
GET  /accounts/reauthenticate/code/             LL++++
GET  /accounts/reauthenticate/code/confirm/     LL++++
GET  /accounts/export/                          -+++++
GET  /accounts/resend/                          ++++++
GET  /accounts/signup/                          ++++++
GET  /accounts/login/                           ++++++
GET  /accounts/login/code/confirm/              LL++++
GET  /accounts/logout/                          ++++++
GET  /accounts/inactive/                        ++++++
GET  /accounts/confirm-email/                   ++++++
GET  /accounts/confirm-email/expired/           ++++++
GET  /accounts/password/reset/                  ++++++
GET  /accounts/password/reset/done/             ++++++
GET  /accounts/password/reset/key/1-expired/    ++++++
GET  /accounts/password/reset/key/done/         ++++++
GET  /admin/games/round/{round}/change/         LL---+
GET  /admin/games/round/export.json             LL---+
GET  /admin/games/learner/{learner}/change/     LL---+
GET  /healthz                                   ++++++
GET  /readyz                                    ++++++
GET  /metrics                                   -----+
GET  /favicon.ico                               ++++++
"""
TABLE = [line.split() for line in ROUTES.strip().splitlines()]

ROUND_ACTIONS = {"move": "---+--", "undo": "---+--", "resign": "---+--", "hint": "---+--"}
ROOM_ACTIONS = {
    "move": "---+--",  # it is the owner's turn
    "resign": "---++-",
    "claim": "------",  # nobody has left
    "offer": "---++-",
    "accept": "----+-",  # the owner has offered a draw
    "decline": "---++-",
    "remove_guest": "---+--",
    "close": "---+--",
}


@pytest.fixture
def clients(owner, guest, outsider, staff_client):
    unconfirmed = player_of(User.objects.create_user("unconfirmed@example.org", PASSWORD))
    EmailAddress.objects.filter(user=unconfirmed.user).update(verified=False)
    guest.user = User.objects.create_user("other@example.org")
    guest.save()
    return [Client(), *map(client_of, (outsider, unconfirmed, owner, guest)), staff_client]


def patterns(resolver=None):
    for each in (resolver or get_resolver()).url_patterns:
        yield from patterns(each) if isinstance(each, URLResolver) else [each]


def verdict(response, path):
    if response.status_code == 302 and "/login/" in response.url and "/login/" not in path[-7:]:
        return "L"
    assert response.status_code < 500 or path == "/readyz"
    return "-" if 400 <= response.status_code < 500 else "+"


def admin_verdict(client, path):
    response = client.get(path, follow=True)
    return "L" if response.request["PATH_INFO"] == "/accounts/login/" else verdict(response, path)


@pytest.mark.parametrize(("method", "route", "expected"), TABLE)
def test_each_route(clients, owner, room, method, route, expected):
    path = route.format(
        round=play(start_round(owner), WHITE_WINS).pk,
        room=room.code,
        room_round=room.round_id,
        puzzle=next(iter(all_puzzles())),
        learner=Learner.objects.create(format="3x3-3-off").pk,
    )
    if path.startswith("/admin/"):
        assert "".join(admin_verdict(client, path) for client in clients) == expected
        return
    responses = [client.generic(method, path) for client in clients]
    assert "".join(verdict(response, path) for response in responses) == expected
    for response in responses:
        assert "script-src 'self';" in response["Content-Security-Policy"]
        if response.content.lstrip().startswith(b"<!doctype"):
            assert response.text.count("<h1") == 1
    if method == "POST":
        assert Client(enforce_csrf_checks=True).post(path).status_code == 403


def test_the_table_names_every_route():
    listed = {resolve(re.sub(r"{\w+}", "1", route).partition("?")[0]).func for _, route, _ in TABLE}
    admin = next(each for each in get_resolver().url_patterns if str(each.pattern) == "admin/")
    ours = {*patterns()} - {*patterns(admin)}
    assert [str(each.pattern) for each in ours if each.callback not in listed] == []


def test_only_staff_get_into_any_part_of_the_admin(clients):
    admin = next(each for each in get_resolver().url_patterns if str(each.pattern) == "admin/")
    names = {
        each.name for each in patterns(admin) if each.name and each.name.endswith("_changelist")
    }
    assert len(names) >= 4
    for path in ["/admin/", *(f"/admin/{name.replace('_', '/', 2)[:-10]}" for name in names)]:
        assert "".join(admin_verdict(client, path) for client in clients) == "LL---+", path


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
        assert answer.get("code", "+") == (
            "+" if expected[ROLES.index(role)] == "+" else "forbidden"
        ), role


@pytest.mark.parametrize(("action", "expected"), ROOM_ACTIONS.items())
def test_each_action_in_a_room(visitors, host, dial, action, expected):
    found, path = "", None
    for role in ROLES:
        if not path or found.endswith("+"):
            path, other = open_room(host)
            (owner := dial(host, path)).do("offer", kind="draw")
        line = owner if role == "owner" else dial(visitors[role] or other, path)
        found += "+" if line.ask(action, square="d1", kind="draw")["type"] == "ack" else "-"
    assert found == expected
