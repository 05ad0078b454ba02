from datetime import timedelta

from celery import shared_task
from django.conf import settings
from django.contrib.admin.models import LogEntry
from django.utils import timezone

from owner import log
from owner.models import Invitation, Report
from owner.models.site import INVITATION_LIFE


@shared_task
def clear_old_records() -> None:
    """The privacy page promises these times."""
    now = timezone.now()
    reports_kept_for = timedelta(seconds=settings.SECONDS["closed_report"])
    Report.objects.filter(closed_at__lt=now - reports_kept_for).delete()
    Invitation.objects.filter(sent_at__lt=now - INVITATION_LIFE).delete()
    LogEntry.objects.filter(action_time__lt=now - log.KEPT_FOR).delete()
