"""Why a service will not do something. Each message is written for the visitor."""

import kombu.exceptions
import redis.exceptions
from django.db import InterfaceError, InternalError, OperationalError
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

# What it looks like when the database or Redis is down.
OUTAGES = (
    OperationalError,
    InterfaceError,
    InternalError,  # PostgreSQL is read-only, as after a failover
    redis.exceptions.RedisError,
    kombu.exceptions.OperationalError,
)


class Refusal(Exception):
    code, status = "invalid", 400
    title: StrOrPromise = gettext_lazy("That cannot be done")


class Forbidden(Refusal):
    code, status, title = "forbidden", 403, gettext_lazy("Not allowed")


class NotFound(Refusal):
    code, status, title = "not_found", 404, gettext_lazy("Nothing here")


class Stale(Refusal):
    code, status, title = "stale", 409, gettext_lazy("Things have moved on")


class TooMany(Refusal):
    code, status, title = "limit", 429, gettext_lazy("Too much at once")


class Unavailable(Refusal):
    code, status, title = "unavailable", 503, gettext_lazy("Back in a moment")

    def __init__(self) -> None:
        super().__init__(
            gettext_lazy("The site is having trouble. Your games are safe; try again shortly.")
        )
