from django.apps import AppConfig
from django.db.models.signals import pre_migrate


class HostingConfig(AppConfig):
    name = "hosting"

    def ready(self) -> None:
        from hosting.backups import automatic
        from hosting.watch import findings
        from owner.overview.findings import CHECKS

        pre_migrate.connect(automatic.before_migrating, sender=self)
        CHECKS.extend([findings.mail, findings.backups, findings.disks, findings.workers])
