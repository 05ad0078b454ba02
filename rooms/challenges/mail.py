"""Telling someone by mail of a direct challenge at days a move, which can wait for them."""

from django.core.cache import cache
from django.utils.translation import gettext as _

from common.models import Mail
from games.formats import catalog
from rooms.models import Challenge
from rooms.table import turn_mail

_QUIET_SECONDS = 86400  # between two mails to one player about the same challenger


def post(challenge: Challenge) -> None:
    """Call it in the transaction that stores the challenge."""
    reader, poster = challenge.opponent, challenge.poster
    if reader is None or challenge.is_live:
        return
    subject = _("%(name)s challenges you") % {"name": poster.name}
    # A mail that did not get through starts no quiet day, and this one takes its place.
    failed = Mail.objects.filter(user=reader.user_id, subject__endswith=subject, failures__gt=0)
    has_failed = failed.delete()[0]
    if cache.add(f"challenge-mail:{poster.pk}:{reader.pk}", True, _QUIET_SECONDS) or has_failed:
        game = catalog.named_format(challenge.terms.format, poster)
        context, path = {"challenge": challenge, "game": game}, challenge.get_absolute_url()
        turn_mail.write_to(reader, subject, "challenges/mail.txt", context, path=path)
