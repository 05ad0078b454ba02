from celery import shared_task
from django.contrib.sessions.backends.db import SessionStore

from accounts import guests
from accounts.signin import addresses


@shared_task
def clear_expired_sessions() -> None:
    SessionStore.clear_expired()
    addresses.clear_abandoned_sign_ups()
    guests.prune()
