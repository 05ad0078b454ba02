"""Every task takes ids, and is safe to run twice."""

from celery import shared_task

from computer import adviser, opponent
from computer.learning import schedule


@shared_task
def play_turn(round_id: str, version: int) -> None:
    opponent.play_turn(round_id, version)


@shared_task
def give_hint(round_id: str, version: int) -> None:
    adviser.give_hint(round_id, version)


@shared_task
def keep_learning() -> None:
    schedule.train_next()
