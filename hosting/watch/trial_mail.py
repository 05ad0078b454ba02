"""The admin's “Send a test mail”. It skips the outbox, so that the server's answer can be shown."""

from concurrent.futures import ThreadPoolExecutor

from django.conf import settings
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.core.mail import EmailMessage
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext

from common import identity
from common.mail import outbox, postman
from common.refusals import TooMany
from hosting.watch.findings import MAIL_PERMISSION

SECONDS_WAITED = 25  # longer than a silent server is given, and shorter than a proxy waits


def send_test_mail(request: HttpRequest) -> HttpResponse:
    if not request.user.has_perm(MAIL_PERMISSION):
        raise PermissionDenied
    if request.method == "POST":  # a GET is someone who was sent to log in first
        messages.add_message(request, *_outcome_of_mailing(request.user.get_username()))
    return redirect("admin:index")


def _outcome_of_mailing(address: str) -> tuple[int, str]:
    try:
        outbox.REQUESTS.spend(outbox.mailbox(address))
    except TooMany:
        return messages.ERROR, gettext("That is a lot of test mails. Try again in three minutes.")
    body = gettext("You asked for this mail in the admin. It arrived, so the site can send mail.")
    mail = outbox.compose(
        EmailMessage(gettext("Test mail"), body, to=[address]), identity.current()
    )
    sender = ThreadPoolExecutor(1, "test-mail")
    sending = sender.submit(postman.try_out, mail)
    sender.shutdown(wait=False)
    try:
        is_taken, answer = sending.result(SECONDS_WAITED)
    except TimeoutError:
        text = gettext("The mail server has not answered yet. The mail may still arrive.")
        return messages.WARNING, text
    facts = {"address": address, "answer": answer, "folder": settings.DATA_DIR / "mail"}
    if not is_taken:
        outbox.REQUESTS.refund(outbox.mailbox(address))
        return messages.ERROR, gettext("The mail to %(address)s was not sent: %(answer)s") % facts
    if settings.MAIL_IS_LOCAL:
        text = gettext("SMTP_URL is not set, so the mail was only saved in %(folder)s.")
        return messages.WARNING, text % facts
    text = gettext("The mail server took the mail to %(address)s, and answered: %(answer)s")
    return messages.SUCCESS, text % facts
