from typing import Any

from config.management.background import BackgroundCommand
from config.serving import workers


class Command(BackgroundCommand):
    help = "Run Celery beat, which queues the periodic tasks. A site needs one."

    def run(self, options: dict[str, Any]) -> None:
        workers.beat()
