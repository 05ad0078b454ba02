from django.db import models


class Probe(models.Model):
    """One row that the readiness check rewrites, to learn whether anything can be stored."""

    written_at = models.DateTimeField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Written at {self.written_at}"
