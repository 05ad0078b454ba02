from django.apps import AppConfig


class CommonConfig(AppConfig):
    name = "common"
    verbose_name = "Site"

    def ready(self) -> None:
        from common import errands
        from common.deadlines import SWEEPS

        SWEEPS.append(errands.recall_worker)
