"""The Celery app. `celery -A config` finds it here."""

import os

from hosting.serving.celery_app import make_app

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")


app = make_app()
