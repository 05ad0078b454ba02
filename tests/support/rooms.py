"""Rooms on a running site."""

import re

from tests.harness.visitor import Visitor


def ask_for_seat(site, path, visitor=None):
    """The number that the asker is shown."""
    page = (visitor or Visitor(site)).post(f"{path}seat/")
    return re.search(r'"seat_request": "(\d+)"', page.text)[1]


def open_room_with(host, **terms):
    """The room's path, and the guest who has joined it."""
    path, guest = host.post("/rooms/new/", starter="host", **terms).path, Visitor(host.site)
    assert guest.post(path, name="Friend").status == 200
    return path, guest
