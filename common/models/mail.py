from django.conf import settings
from django.db import models
from django.utils import timezone


class Mail(models.Model):
    """A message that has not been delivered. Its row goes as soon as the mail server takes it."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+")
    recipient = models.CharField(max_length=254, db_index=True)
    subject = models.TextField()
    body = models.TextField()  # it may hold a link that signs in, so the admin never shows it
    headers = models.JSONField(default=dict)
    is_requested = models.BooleanField(default=False)  # by a visitor, so it counts against a limit

    posted_at = models.DateTimeField(default=timezone.now)
    due_at = models.DateTimeField("next try", null=True, db_index=True)  # none once given up
    failures = models.PositiveSmallIntegerField(default=0)
    error = models.TextField(blank=True)

    class Meta:
        verbose_name_plural = "mail in the outbox"
        default_permissions = ("view", "delete")

    def __str__(self) -> str:
        return f"{self.subject}, to {self.recipient}"
