from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _


class Mail(models.Model):
    """A message that has not been delivered. Its row goes as soon as the mail server takes it."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+")
    recipient = models.CharField(_("recipient"), max_length=254, db_index=True)
    subject = models.TextField(_("subject"))
    body = models.TextField()  # it may hold a link that signs in, so the admin never shows it
    headers = models.JSONField(default=dict)
    is_requested = models.BooleanField(default=False)  # by a visitor, so it counts against a limit

    posted_at = models.DateTimeField(_("posted at"), default=timezone.now)
    due_at = models.DateTimeField(_("next try"), null=True, db_index=True)  # none once given up
    failures = models.PositiveSmallIntegerField(_("failures"), default=0)
    error = models.TextField(_("error"), blank=True)

    class Meta:
        verbose_name, verbose_name_plural = _("mail"), _("mail in the outbox")
        default_permissions = ("view", "delete")

    def __str__(self) -> str:
        # Translators: Names a mail by its subject and its recipient's address.
        words = gettext("%(subject)s, to %(recipient)s")
        return words % {"subject": self.subject, "recipient": self.recipient}
