"""Visits a migrated copy of the second release's site as its players, and prints what they saw.

It runs in that site's own process, at the moment when the data was made, so nothing has expired.
"""

import json
import re
from datetime import datetime
from pathlib import Path

import time_machine
from django.apps import apps
from django.conf import settings
from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.test import Client
from django.urls import reverse

from accounts.models import User
from computer.learning import store
from engine.rules.formats import Format
from rooms.models import Room
from tests.support.people import PASSWORD, play

KNOWN = json.loads((Path(__file__).parents[1] / "data" / "database-53d29c3.json").read_text())


def client(who):
    browser = Client(SERVER_NAME="localhost")
    browser.cookies[settings.SESSION_COOKIE_NAME] = KNOWN["sessions"][who]
    return browser


def pages():
    finished, running = (f"/e/{KNOWN[name]}/" for name in ("finished_event", "running_event"))
    everyones = [
        *("/", "/my-games/", "/progress/", "/puzzles/", "/studies/", "/play/", "/leaderboard/"),
        *("/more-games/", "/games/4x4-3-down/", f"/games/{KNOWN['model']}/"),
        *(finished, f"{finished}results/", running, f"/r/{KNOWN['days_room']}/"),
    ]
    for who, round_id in KNOWN["reviewed"].items():
        yield from ((who, path) for path in everyones)
        yield from ((who, f"/review/{round_id}/"), (who, f"/rounds/{round_id}/replay/"))
    yield from (("ann", path) for path in ("/events/", "/players/me/", f"{running}screen/"))
    yield from (("bob", path) for path in (f"/play/{KNOWN['challenge']}/", "/players/blocked/"))
    yield "boss", "/admin/"
    for model in admin.site._registry:
        name = f"admin:{model._meta.app_label}_{model._meta.model_name}"
        yield "boss", reverse(f"{name}_changelist")
        if row := model._default_manager.first():
            yield "boss", reverse(f"{name}_change", args=[row.pk])


def visit():
    answers = {(who, path): client(who).get(path, follow=True) for who, path in pages()}
    reviews = {who: f"/review/{key}/progress/" for who, key in KNOWN["reviewed"].items()}
    signing_in = {"login": "bob@example.org", "password": PASSWORD}
    bot = Client(SERVER_NAME="localhost", headers={"Authorization": f"Bearer {KNOWN['bot_token']}"})
    return {
        "failed_pages": [
            [*page, answer.status_code]
            for page, answer in answers.items()
            if answer.status_code != 200 or "/login/" in answer.request["PATH_INFO"]
        ],
        "exports": {who: client(who).get("/accounts/export/").json() for who in KNOWN["exports"]},
        "standings": client("ann").get(f"/e/{KNOWN['finished_event']}/standings.csv").text,
        "reviews": {who: client(who).post(path).json() for who, path in reviews.items()},
        "has_model": store.current_model(Format.parse(KNOWN["model"])) is not None,
        "permissions": sorted(User.objects.get(name="Mod").get_all_permissions()),
        "moderators_admin": re.findall(r"/admin/(\w+/\w+)/", client("mod").get("/admin/").text),
        "logged": str(LogEntry.objects.get().get_edited_object()),
        "content_types": sorted(ContentType.objects.values_list("app_label", "model")),
        "models": sorted((m._meta.app_label, m._meta.model_name) for m in apps.get_models()),
        "bot": bot.get("/api/me/").json(),
        "sign_in": Client(SERVER_NAME="localhost").post("/accounts/login/", signing_in).url,
        "accepted": client("bob").post(f"/play/{KNOWN['challenge']}/accept/").get("Location"),
        "played_on": play(Room.objects.get(pk=KNOWN["days_room"]).round, "e2").position.landed,
    }


def main():
    with time_machine.travel(datetime.fromisoformat(KNOWN["made_at"]), tick=False):
        print(json.dumps(visit()))
