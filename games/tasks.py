"""Every task takes ids, and is safe to run twice."""

from celery import shared_task

from games.computer import hints, opponent, schedule
from games.play import rounds


@shared_task
def play_computer_turn(round_id: str, version: int) -> None:
    opponent.play_turn(round_id, version)


@shared_task
def requeue_overdue_turns() -> None:
    rounds.requeue_overdue_turns()


@shared_task
def give_hint(round_id: str, version: int) -> None:
    hints.give_hint(round_id, version)


@shared_task
def keep_learning() -> None:
    schedule.train_next()
