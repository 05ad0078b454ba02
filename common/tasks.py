from celery import shared_task

from common import deadlines, errands


@shared_task
def sweep() -> None:
    deadlines.sweep()


@shared_task
def run_next_errand() -> None:
    errands.run_next()
