"""What hosting knows of the site's health, for `owner.overview.findings.CHECKS`."""

import shutil
from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta

from django.conf import settings
from django.contrib.humanize.templatetags.humanize import naturaltime
from django.db.models import Count, Q
from django.template.defaultfilters import filesizeformat
from django.urls import reverse
from django.utils import timezone
from django.utils.formats import number_format
from django.utils.translation import gettext, ngettext

from common.models import Mail
from common.refusals import OUTAGES
from hosting.backups import automatic, folder
from hosting.backups.archive import Fault
from hosting.serving.vitals import is_alive
from owner.overview.findings import ANY_STAFF, Action, Finding, State

MAIL_PERMISSION = "common.view_mail"
_LOW_BYTES = 5 * folder.BYTES_LEFT_FREE  # so that the owner hears before backups stop
_TIME_FOR_A_BACKUP = timedelta(hours=1)


def mail() -> Iterator[Finding]:
    failing = Mail.objects.filter(failures__gt=0)
    counts = failing.aggregate(all=Count("pk"), waiting=Count("pk", Q(due_at__isnull=False)))
    waiting, given_up = counts["waiting"], counts["all"] - counts["waiting"]
    state, lines, actions = State.WELL, [], []
    if given_up:
        text = ngettext("%(count)d mail failed.", "%(count)d mails failed.", given_up)
        state = State.ATTENTION
        lines.append(text % {"count": given_up})
    if waiting:
        text = ngettext(
            "%(count)d mail could not be sent yet, and will be tried again.",
            "%(count)d mails could not be sent yet, and will be tried again.",
            waiting,
        )
        state = State.TROUBLE
        lines.append(text % {"count": waiting})
    if newest := failing.order_by("posted_at", "pk").last():
        lines.append(gettext("The latest answer was: %(error)s") % {"error": newest.error})
        actions.append(Action(gettext("See the outbox"), reverse("admin:common_mail_changelist")))
    elif settings.MAIL_IS_LOCAL:
        state = State.ATTENTION
        lines.append(gettext("SMTP_URL is not set, so mail only reaches the data folder."))
    else:
        lines.append(gettext("No mail has failed in the last week."))
    actions.append(Action(gettext("Send a test mail"), reverse("send_test_mail"), is_post=True))
    yield Finding("mail", gettext("Mail"), state, lines, MAIL_PERMISSION, actions)


def backups() -> Iterator[Finding]:
    finding = Finding("backups", gettext("Backups"), State.WELL, [])
    try:
        kept = folder.backups()
    except OSError as error:
        # Translators: The folder of the backups.
        text = gettext("Their folder cannot be read: %(error)s") % {"error": error}
        yield replace(finding, state=State.TROUBLE, lines=[text])
        return
    state, lines, actions = State.WELL, [], []
    if kept:
        # Translators: Of backups. "size" is such as "1.2 MB".
        text = ngettext(
            "%(count)d is kept, using %(size)s.",
            "%(count)d are kept, using %(size)s.",
            len(kept),
        )
        when, size = naturaltime(kept[0].made_at), filesizeformat(sum(each.size for each in kept))
        # Translators: "when" is such as "3 hours ago".
        lines.append(gettext("The last backup was made %(when)s.") % {"when": when})
        lines.append(text % {"count": len(kept), "size": size})
        actions.append(Action(gettext("Download the latest"), reverse("download_backup")))
    if not automatic.is_on():
        state = State.ATTENTION
        lines.append(gettext("Automatic backups are off, as PLUMBLINE_BACKUP_MEGABYTES is 0."))
    elif failure := automatic.last_failure():
        state = State.TROUBLE
        lines.append(_why_none_was_made(failure))
    elif not kept:
        # Translators: Of backups.
        lines.append(gettext("There is none yet. The first is made a minute after the start."))
    elif timezone.now() - kept[0].made_at > automatic.interval() + _TIME_FOR_A_BACKUP:
        state = State.TROUBLE
        # Translators: The next backup.
        lines.append(gettext("The next is overdue."))
    yield replace(finding, state=state, lines=lines, actions=actions)


def _why_none_was_made(failure: automatic.Failure) -> str:
    match failure.fault:
        case Fault.OVER_BUDGET:
            return gettext(
                "The last try failed: one backup needs more than the %(size)s MB allowed for "
                "all of them. Raise PLUMBLINE_BACKUP_MEGABYTES."
            ) % {"size": _megabytes(settings.BACKUP_BUDGET_BYTES)}
        case Fault.NO_ROOM_FOR_BACKUPS | Fault.NO_ROOM_FOR_DATA:
            is_data = failure.fault is Fault.NO_ROOM_FOR_DATA
            return gettext(
                "The last try failed: it would leave less than %(size)s MB free on the disk of "
                "%(folder)s. Make room there."
            ) % {
                "size": _megabytes(folder.BYTES_LEFT_FREE),
                "folder": settings.DATA_DIR if is_data else settings.BACKUP_DIR,
            }
        case Fault.MISREAD:
            return gettext("The last try failed: it does not read back as it was written.")
    # Translators: "cause" is the system’s own message about a backup, which is not translated.
    return gettext("The last try failed: %(cause)s") % {"cause": failure.cause}


def _megabytes(size: float) -> str:
    return number_format(f"{size / 1e6:g}")


def disks() -> Iterator[Finding]:
    sentences = {settings.DATA_DIR: gettext("%(free)s of %(total)s is free.")}
    if settings.BACKUP_DIR.exists() and (
        settings.BACKUP_DIR.stat().st_dev != settings.DATA_DIR.stat().st_dev
    ):
        sentences[settings.BACKUP_DIR] = gettext("For backups, %(free)s of %(total)s is free.")
    state, lines = State.WELL, []
    for path, text in sentences.items():
        disk = shutil.disk_usage(path)
        lines.append(
            text % {"free": filesizeformat(disk.free), "total": filesizeformat(disk.total)}
        )
        if disk.free < _LOW_BYTES:
            state = State.TROUBLE
            lines.append(gettext("Make room on the disk of %(folder)s.") % {"folder": path})
    yield Finding("disks", gettext("Disk space"), state, lines)


def workers() -> Iterator[Finding]:
    without = {
        # Translators: A worker is a background process. Keep the names in quotes, and "Beat".
        "moves": gettext("The “moves” worker is down, so the computer does not play."),
        "analysis": gettext("The “analysis” worker is down, so hints and reviews wait."),
        "learning": gettext("The “learning” worker is down, so the computer does not practise."),
        "beat": gettext("Beat is down, so clocks, events and reminders are acted on late."),
    }
    try:
        down = {name: text for name, text in without.items() if not is_alive(name)}
    except OUTAGES:
        down = {"redis": gettext("Redis cannot be reached, so no worker gets any work.")}
    # Translators: The site’s background processes.
    title = gettext("Workers")
    for name, text in down.items():
        yield Finding(name, title, State.TROUBLE, [text], ANY_STAFF)
    if not down:
        text = gettext("Moves, analysis, learning and beat are all running.")
        yield Finding("workers", title, State.WELL, [text], ANY_STAFF)
