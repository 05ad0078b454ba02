from celery import shared_task

from rooms import seating


@shared_task
def expire_idle_rooms() -> None:
    seating.expire_idle_rooms()
