"""Telling someone by mail of a direct challenge at days a move, which can wait for them."""

import logging

from django.core.cache import cache

from games.formats import catalog
from rooms.models import Challenge
from rooms.table import turn_mail

logger = logging.getLogger(__name__)

_QUIET_SECONDS = 86400  # between two mails to one player about the same challenger


def send_due() -> None:
    due = Challenge.objects.unanswered().unlapsed().filter(is_live=False, is_mailed=False)
    for challenge in due.exclude(opponent=None).select_related("poster__user", "opponent__user"):
        if due.filter(pk=challenge.pk).update(is_mailed=True):
            try:
                _send(challenge)
            except OSError as error:  # the site's pages still tell them
                logger.warning("Mail about a challenge could not be sent: %s", type(error).__name__)


def _send(challenge: Challenge) -> None:
    reader, poster = challenge.opponent, challenge.poster
    if reader and cache.add(f"challenge-mail:{poster.pk}:{reader.pk}", True, _QUIET_SECONDS):
        game = catalog.named_format(challenge.terms.format, poster)
        context = {"challenge": challenge, "game": game}
        subject, path = f"{poster.name} challenges you", challenge.get_absolute_url()
        turn_mail.write_to(reader, subject, "challenges/mail.txt", context, path=path)
