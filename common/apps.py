from django.apps import AppConfig
from django.utils.translation import gettext_lazy


class CommonConfig(AppConfig):
    name = "common"
    verbose_name = gettext_lazy("Site")

    def ready(self) -> None:
        from common import errands
        from common.deadlines import SWEEPS
        from common.uptime import clock_set_back

        SWEEPS.append(errands.recall_worker)
        clock_set_back.connect(errands.end_leases)
