"""Who may do what. A route that is missing from the tables fails a test."""

import re
from importlib import import_module
from pkgutil import iter_modules

import pytest
from allauth.account.models import EmailAddress
from django.test import Client
from django.urls import URLResolver, get_resolver, resolve

from accounts.models import User
from accounts.players import player_of
from tests.permissions import tables
from tests.support.people import PASSWORD, client_of

AREAS = [import_module(f"{tables.__name__}.{each.name}") for each in iter_modules(tables.__path__)]
TABLE = [line.split() for area in AREAS for line in area.ROUTES.strip().splitlines()]
PLACES = {name: make for area in AREAS for name, make in area.PLACES.items()}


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
    places = {name: make(owner) for name, make in PLACES.items() if f"{{{name}}}" in route}
    path = route.format(room=room.code, room_round=room.round_id, **places)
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
