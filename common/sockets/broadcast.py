"""Telling a group of sockets about a change, from any thread or process."""

import asyncio
import json
import logging
import threading
from functools import cache
from typing import Any

from channels.layers import get_channel_layer
from django.db import transaction

from common.refusals import OUTAGES

logger = logging.getLogger(__name__)

_server_loop: asyncio.AbstractEventLoop | None = None
_sending: set[asyncio.Task[None]] = set()  # the loop holds its tasks only weakly


def send_on_this_loop() -> None:
    """Called by the server: the in-memory layer is safe only on the loop that its sockets use."""
    global _server_loop
    _server_loop = asyncio.get_running_loop()


def broadcast(group: str, event: str, data: dict[str, Any] | None = None) -> None:
    """Sent on commit, and at most once. Heartbeats make up for one that is lost."""
    message = {"type": event, "data": json.dumps(data)}
    transaction.on_commit(lambda: _loop().call_soon_threadsafe(_start_sending, group, message))


def _start_sending(group: str, message: dict[str, str]) -> None:
    task = asyncio.create_task(_send(group, message))
    _sending.add(task)
    task.add_done_callback(_sending.discard)


async def _send(group: str, message: dict[str, str]) -> None:
    try:
        await get_channel_layer().group_send(group, message)
    except OUTAGES as error:
        logger.warning("Could not broadcast %s: %s", message["type"], error)


def _loop() -> asyncio.AbstractEventLoop:
    return _server_loop if _server_loop and _server_loop.is_running() else _private_loop()


@cache
def _private_loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="broadcast", daemon=True).start()
    return loop
