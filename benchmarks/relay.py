"""The peer for peak load: a bare Channels relay that makes one database write for each move.

It has the site's own Daphne, channel layer and SQLite settings, and keeps its connection open.
"""

import json
import os
import sys
from typing import Any

import django
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from daphne.server import Server
from django.apps import apps
from django.conf import settings


class Relay(AsyncWebsocketConsumer):
    async def connect(self) -> None:
        self.group = self.scope["path"].strip("/")
        await self.channel_layer.group_add(self.group, self.channel_name)
        await self.accept()

    async def receive(self, text_data: str) -> None:
        await database_sync_to_async(_write)(json.loads(text_data)["square"])
        await self.channel_layer.group_send(self.group, {"type": "moved", "text": text_data})

    async def moved(self, event: dict[str, Any]) -> None:
        await self.send(event["text"])


def _write(square: str) -> None:
    apps.get_model("accounts", "Player").objects.create(guest_name=square)  # the smallest row


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    settings.DATABASES["default"]["CONN_MAX_AGE"] = None
    django.setup()
    Server(Relay.as_asgi(), endpoints=[f"tcp:port={sys.argv[1]}:interface=127.0.0.1"]).run()
