"""The threads on which sockets use the database.

Channels' `database_sync_to_async` shares one thread and opens a connection for every call.
These threads keep theirs, and drop one only when it has died, as after a restart of PostgreSQL.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from django.db import connection
from django.utils import translation

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")

HAS_ONE_WRITER = connection.vendor == "sqlite"  # which makes a second one sleep

_threads = ThreadPoolExecutor(1 if HAS_ONE_WRITER else 3, "socket-database")


async def in_database(
    function: Callable[Arguments, Answer], *args: Arguments.args, **kwargs: Arguments.kwargs
) -> Answer:
    language = translation.get_language()  # the threads serve every socket in turn

    def call() -> Answer:
        if not connection.is_usable():
            connection.close()
        with translation.override(language):
            return function(*args, **kwargs)

    return await asyncio.get_running_loop().run_in_executor(_threads, call)
