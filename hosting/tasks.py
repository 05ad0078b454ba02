from celery import shared_task

from hosting.serving import pulse


@shared_task
def show_life(queue: str) -> None:
    pulse.show_life(queue)
