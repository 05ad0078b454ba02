"""Liveness, readiness and metrics."""

from collections.abc import Callable
from typing import Any

from celery import current_app as app
from django.conf import settings
from django.core.cache import cache
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from kombu.exceptions import ChannelError
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from common import metrics as gauges
from common.refusals import OUTAGES
from games.models import Round
from hosting import releases
from hosting.models import Probe
from hosting.serving.vitals import is_alive


@require_safe
@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    return HttpResponse("ok\n", content_type="text/plain")


@require_safe
@never_cache
def readyz(request: HttpRequest) -> HttpResponse:
    found = {"database": _passes(_database_stores), "cache": _passes(_cache_stores)}
    for queue in settings.QUEUES:
        found[f"{queue}_worker"] = found["cache"] and _passes(is_alive, queue)
    return JsonResponse(found, status=200 if all(found.values()) else 503)


@require_safe
@never_cache
def metrics(request: HttpRequest) -> HttpResponse:
    token, given = settings.METRICS_TOKEN, request.headers.get("Authorization", "")
    if (
        not (token and constant_time_compare(given, f"Bearer {token}"))
        and not request.user.is_staff
    ):
        text = "Send the metrics token, or log in as staff.\n"
        return HttpResponse(text, content_type="text/plain", status=403)
    _passes(_measure_queues)
    return HttpResponse(generate_latest(), content_type=CONTENT_TYPE_LATEST)


def _passes(check: Callable[..., bool], *arguments: str) -> bool:
    try:
        return check(*arguments)
    except (*OUTAGES, DatabaseError):
        return False


def _database_stores() -> bool:
    """A database that is full, locked or read-only still answers questions."""
    if releases.applied() != releases.known():
        return False
    Probe.write()
    return True


def _cache_stores() -> bool:
    cache.set("readiness", True, 5)
    return cache.get("readiness") is True


def _measure_queues() -> bool:
    gauges.WAITING_TURNS.set(Round.objects.awaiting_computer().count())
    with app.connection_for_read() as broker:
        channel: Any = broker.default_channel
        for queue in settings.QUEUES:
            try:
                depth = channel.queue_declare(queue, passive=True).message_count
            except ChannelError:  # Redis drops a queue that is empty
                depth = 0
            gauges.QUEUE_DEPTH.labels(queue).set(depth)
    return True
