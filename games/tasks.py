"""Every task takes ids, and is safe to run twice."""

from celery import shared_task

from common import deadlines
from engine.rules.formats import Format
from games.computer import adviser, errands, opponent, schedule
from games.laboratory import bench
from games.play import flags, rounds

deadlines.sweeps(rounds.requeue_overdue_turns)
deadlines.sweeps(flags.fall_where_due)
deadlines.sweeps(errands.recall_worker)


@shared_task
def play_computer_turn(round_id: str, version: int) -> None:
    opponent.play_turn(round_id, version)


@shared_task
def requeue_overdue_turns() -> None:
    """The one sweeper. It keeps the name under which it was released."""
    deadlines.sweep()


@shared_task
def give_hint(round_id: str, version: int) -> None:
    adviser.give_hint(round_id, version)


@shared_task
def run_next_errand() -> None:
    errands.run_next()


@shared_task
def keep_learning() -> None:
    schedule.train_next()


@shared_task
def test_format(format: str) -> bool:
    return bench.carry_on_test(Format.parse(format))


@shared_task
def play_exhibition(format: str, number: int) -> bool:
    return bench.carry_on_exhibition(Format.parse(format), number)
