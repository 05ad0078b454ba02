"""Making a Celery app from the site's settings."""

from celery import Celery


def make_app() -> Celery:
    made = Celery("plumbline", set_as_current=False)
    made.config_from_object("django.conf:settings", namespace="CELERY")
    made.autodiscover_tasks()
    return made
