from django.db import models
from django.utils import timezone


class Probe(models.Model):
    """One row that is rewritten to learn whether anything can be stored."""

    written_at = models.DateTimeField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Written at {self.written_at}"

    @staticmethod
    def write() -> None:
        Probe.objects.bulk_create(
            [Probe(pk=1, written_at=timezone.now())],
            update_conflicts=True,
            update_fields=["written_at"],
            unique_fields=["pk"],
        )


class Trouble(models.Model):
    """Something that a web process has found wrong. The row is what makes it one mail."""

    code = models.CharField(primary_key=True, max_length=32)
    since = models.DateTimeField()
    seen_at = models.DateTimeField()
    is_told = models.BooleanField(default=False)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.code
