"""`manage.py`, which an installed copy calls `plumbline`."""

import gc
import io
import os
import sys

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Windows writes to a file or pipe in a code page that lacks the QR code and most names.
        sys.stdout.reconfigure(encoding="utf-8")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its threads would spin at every start
    gc.disable()  # imports leave no garbage, and looking for it takes a tenth of their time
    try:
        settings.INSTALLED_APPS  # noqa: B018 - reading one setting loads them all
    except ImproperlyConfigured as problem:
        sys.exit(f"Plumbline cannot start. {problem}")
    django.setup()
    gc.freeze()
    gc.enable()
    execute_from_command_line(sys.argv)
