"""What is the same in every process of a site, and takes most of its start. See `forking`."""

import gc
import sys
from importlib import import_module

sys.modules["scipy"] = None  # type: ignore[assignment]  # no site has it, but Numba would load it
gc.disable()

_LIBRARIES = """
    autobahn.websocket.protocol celery.app.base celery.beat celery.worker.consumer
    cryptography.fernet django.contrib.admin django.core.handlers.asgi django.core.mail
    django.core.management django.db.migrations.executor kombu.transport.memory PIL.Image
    prometheus_client psutil psycopg redis rustworkx segno twisted.internet.endpoints
    twisted.web.http
"""
for _name in _LIBRARIES.split():
    import_module(_name)
import_module("engine.warmup").load_kernels()

assert not import_module("django.conf").settings.configured, "each site reads its own settings"
assert "twisted.internet.reactor" not in sys.modules, "each site needs its own reactor"
gc.freeze()
gc.enable()
