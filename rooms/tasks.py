from celery import shared_task

from common import deadlines
from rooms.challenges import attendance, mail
from rooms.seats import seating
from rooms.table import play, turn_mail

deadlines.sweeps(play.begin_second_legs)
deadlines.sweeps(attendance.remove_lapsed)


@shared_task
def expire_idle_rooms() -> None:
    seating.expire_idle_rooms()


@shared_task
def send_turn_mail() -> None:
    turn_mail.send_due()
    mail.send_due()
