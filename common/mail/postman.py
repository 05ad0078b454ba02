"""Sending the outbox's mail, on threads of each web process that do nothing else.

A mail is claimed by moving its `due_at` ahead, and the claim is renewed for as long as the mail
server takes. So a slow server gets one copy, and a killed process's mail soon falls due again.
"""

import logging
import re
import smtplib
import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from datetime import timedelta

from django.conf import settings
from django.core.mail import EmailMessage, get_connection
from django.core.mail.backends.base import BaseEmailBackend
from django.db import connection
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.encoding import force_bytes

from common.mail import backends, outbox
from common.models import Mail
from common.refusals import OUTAGES

logger = logging.getLogger(__name__)

_SENDERS = 4  # so that one mail which hangs does not hold up the rest
_ROUND_SECONDS = 2
_CLAIM = timedelta(seconds=40)
_LONGEST_WAIT = timedelta(hours=1)
_TRIED_FOR = timedelta(days=3)  # by then the links in it have expired
KEPT_FOR = timedelta(days=7)
_TIDYING_SECONDS = 3600


def start() -> None:
    threading.Thread(target=_do_rounds, name="postman", daemon=True).start()


def claim_due(most: int) -> list[Mail]:
    claimed_until, due = timezone.now() + _CLAIM, _due()
    found = list(due.order_by("due_at")[:most])
    return [mail for mail in found if due.filter(pk=mail.pk).update(due_at=claimed_until)]


def send(mail: Mail) -> Exception | None:
    """Hand it to the mail server, and return whatever went wrong. It uses no database."""
    return _hand_over(mail, get_connection())


def try_out(mail: Mail) -> tuple[bool, str]:
    """Send it, and return whether it was taken and the server's own words, if there is a server."""
    if error := _hand_over(mail, server := get_connection()):
        code, words = _reply_in(error)
        return False, f"{code or ''} {words}".strip()
    return True, server.receipt if isinstance(server, backends.SmtpBackend) else ""


def record(mail: Mail, error: Exception | None) -> None:
    row, now = Mail.objects.filter(pk=mail.pk), timezone.now()
    if error is None:
        row.delete()
        return
    code, words = _reply_in(error)
    # A spam filter may quote the link that it disliked.
    words = re.sub(r"\S*(://|/accounts/)\S*", "[link]", " ".join(words.split()))[:500]
    failure = {"failures": mail.failures + 1, "error": f"{code or ''} {words}".strip()}
    if code >= 500 or not isinstance(error, OSError) or now - mail.posted_at > _TRIED_FOR:
        row.update(due_at=None, body="", headers={}, **failure)
    else:
        wait = timedelta(seconds=settings.SECONDS["mail_retry"] * 2 ** min(mail.failures, 20))
        row.update(due_at=now + min(wait, _LONGEST_WAIT), **failure)
    if mail.is_requested and not mail.failures:
        outbox.REQUESTS.refund(outbox.mailbox(mail.recipient))
    logger.warning("Mail could not be sent: %s", code or type(error).__name__)


def tidy() -> None:
    cutoff = timezone.now() - KEPT_FOR
    Mail.objects.filter(due_at=None, posted_at__lt=cutoff).delete()
    backends.clear_folder(before=cutoff)


def _hand_over(mail: Mail, server: BaseEmailBackend) -> Exception | None:
    try:
        server.open()
        message = EmailMessage(mail.subject, mail.body, to=[mail.recipient], headers=mail.headers)
        server.send_messages([message])
    except Exception as error:
        return error
    finally:
        with suppress(OSError):  # a server that took the mail may well hang up on the goodbye
            server.close()
    return None


def _due() -> QuerySet[Mail]:
    """A time further off than any wait was stored before the system's clock was set back."""
    now = timezone.now()
    return Mail.objects.filter(Q(due_at__lte=now) | Q(due_at__gt=now + _LONGEST_WAIT + _CLAIM))


def _reply_in(error: Exception) -> tuple[int, str]:
    """The server's code and words, or 0 and the trouble if it gave none."""
    if isinstance(error, smtplib.SMTPRecipientsRefused):
        ((code, words),) = error.recipients.values()
    elif isinstance(error, smtplib.SMTPResponseException):
        code, words = error.smtp_code, force_bytes(error.smtp_error)
    else:
        return 0, f"{type(error).__name__}: {error}"
    return code, words.decode(errors="replace")


def _do_rounds() -> None:
    senders, next_tidying = ThreadPoolExecutor(_SENDERS, "mail"), 0.0
    under_way: dict[Mail, Future[Exception | None]] = {}
    while True:
        outbox.bell.clear()
        try:
            # An outcome stays here until it is stored, so an outage leads to no second copy.
            for mail in [mail for mail, sending in under_way.items() if sending.done()]:
                record(mail, under_way[mail].result())
                del under_way[mail]
            if under_way:
                held = Mail.objects.filter(pk__in=[mail.pk for mail in under_way])
                held.update(due_at=timezone.now() + _CLAIM)
            for mail in claim_due(_SENDERS - len(under_way)):
                under_way[mail] = senders.submit(send, mail)
                under_way[mail].add_done_callback(lambda _: outbox.bell.set())
            if time.monotonic() > next_tidying:
                next_tidying = time.monotonic() + _TIDYING_SECONDS
                tidy()
        except OUTAGES:
            connection.close()
        except Exception:  # if this thread ended, no mail would be sent again
            logger.exception("The postman's round failed.")
            connection.close()
        outbox.bell.wait(_ROUND_SECONDS)
