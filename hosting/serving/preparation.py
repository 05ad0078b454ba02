"""What must be done before the first request. Each step is quick when nothing has changed."""

import hashlib
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TextIO

import django
from django.conf import settings
from django.core.cache import cache
from django.core.management import CommandError, call_command
from django.db import connection

from common.refusals import OUTAGES
from engine import warmup
from hosting import releases
from hosting.backups import automatic


def prepare(out: TextIO) -> None:
    check_services()
    print(f"Preparing Plumbline. Its data is in {settings.DATA_DIR}", file=out)
    work = "Backing up and updating" if automatic.precedes_migration() else "Updating"
    connection.close()
    run_with_progress(f"{work} the database", migrate, out)
    run_with_progress("Collecting static files", collect_static, out)
    for name, module in warmup.KERNELS.items():
        run_with_progress(f"Compiling the {name}", partial(import_module, module), out)


def check_services() -> None:
    with _reaching("the database (DATABASE_URL)"):
        releases.refuse_later_database()
        connection.close()
    with _reaching("Redis (REDIS_URL)"):
        cache.get("start")


def check_release() -> None:
    """For a part that starts beside others, and so waits out an outage. `/readyz` asks again."""
    with suppress(*OUTAGES):
        releases.refuse_later_database()
    connection.close()


def migrate() -> None:
    call_command("migrate", verbosity=0, interactive=False)
    connection.close()


def collect_static() -> None:
    digest = hashlib.sha256(django.__version__.encode())
    for path in sorted((settings.ASSETS_DIR / "static").rglob("*.*")):
        digest.update(path.name.encode() + path.read_bytes())
    stamp = Path(settings.STATIC_ROOT) / ".collected"
    if not stamp.exists() or stamp.read_text() != digest.hexdigest():
        call_command("collectstatic", verbosity=0, interactive=False)
        stamp.write_text(digest.hexdigest())


def run_with_progress(label: str, step: Callable[[], object], out: TextIO) -> None:
    started = time.monotonic()
    print(f"  {label} ", end="", file=out, flush=True)
    pool = ThreadPoolExecutor(1)
    running = pool.submit(step)
    pool.shutdown(wait=False)  # Ctrl-C must not wait for the compiler
    while not wait([running], timeout=1).done:
        print(".", end="", file=out, flush=True)
    print(f" {'failed' if running.exception() else 'done'}", end="", file=out)
    print(f" ({time.monotonic() - started:.0f} s)", file=out, flush=True)
    running.result()


@contextmanager
def _reaching(service: str) -> Iterator[None]:
    try:
        yield
    except OUTAGES as error:
        raise CommandError(f"Cannot reach {service}: {error}") from None
