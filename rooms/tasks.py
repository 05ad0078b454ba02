from celery import shared_task

from rooms.seats import seating
from rooms.table import turn_mail


@shared_task
def expire_idle_rooms() -> None:
    seating.expire_idle_rooms()


@shared_task
def send_turn_mail() -> None:
    turn_mail.send_due()
