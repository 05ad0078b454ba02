from typing import Any

from hosting.management.background import BackgroundCommand
from hosting.serving import workers


class Command(BackgroundCommand):
    help = "Run Celery beat, which queues the periodic tasks. A site needs one."

    def run(self, options: dict[str, Any]) -> None:
        workers.beat()
