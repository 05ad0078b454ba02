from celery import shared_task

from engine.rules.formats import Format
from laboratory import bench


@shared_task
def test_format(format: str) -> bool:
    return bench.carry_on_test(Format.parse(format))


@shared_task
def seek_openings(format: str) -> bool:
    return bench.carry_on_seeking(Format.parse(format))


@shared_task
def play_exhibition(format: str, number: int) -> bool:
    return bench.carry_on_exhibition(Format.parse(format), number)
