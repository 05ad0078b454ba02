from celery import shared_task
from django.contrib.sessions.backends.db import SessionStore

from accounts import guests


@shared_task
def clear_expired_sessions() -> None:
    SessionStore.clear_expired()
    guests.prune()
