from celery import shared_task

from hosting.serving import vitals


@shared_task
def show_life(queue: str) -> None:
    vitals.show_life(queue)
