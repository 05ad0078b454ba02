"""Why a service will not do something. Each message is written for the visitor."""

import kombu.exceptions
import redis.exceptions
from django.db import InterfaceError, InternalError, OperationalError

# What it looks like when the database or Redis is down.
OUTAGES = (
    OperationalError,
    InterfaceError,
    InternalError,  # PostgreSQL is read-only, as after a failover
    redis.exceptions.RedisError,
    kombu.exceptions.OperationalError,
)


class Refusal(Exception):
    code, status, title = "invalid", 400, "That cannot be done"


class Forbidden(Refusal):
    code, status, title = "forbidden", 403, "Not allowed"


class NotFound(Refusal):
    code, status, title = "not_found", 404, "Nothing here"


class Stale(Refusal):
    code, status, title = "stale", 409, "Things have moved on"


class TooMany(Refusal):
    code, status, title = "limit", 429, "Too much at once"


class Unavailable(Refusal):
    code, status, title = "unavailable", 503, "Back in a moment"

    def __init__(self) -> None:
        super().__init__("The site is having trouble. Your games are safe; try again shortly.")
