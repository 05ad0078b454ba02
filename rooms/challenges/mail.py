"""Telling someone by mail of a direct challenge at days a move, which can wait for them."""

from django.conf import settings
from django.core.cache import cache
from django.db.models import Q, QuerySet
from django.utils import translation
from django.utils.translation import gettext as _

from accounts.languages import speaking_to
from accounts.models import Player
from common.models import Mail
from common.stand_ins import shown_name
from games.formats import catalog
from rooms.models import Challenge
from rooms.table import turn_mail

_QUIET_SECONDS = 86400  # between two mails to one player about the same challenger


def post(challenge: Challenge) -> None:
    """Call it in the transaction that stores the challenge."""
    reader, poster = challenge.opponent, challenge.poster
    if reader is None or challenge.is_live:
        return
    # A mail that did not get through starts no quiet day, and this one takes its place.
    has_failed = _failed_mail(poster, reader).delete()[0]
    if cache.add(f"challenge-mail:{poster.pk}:{reader.pk}", True, _QUIET_SECONDS) or has_failed:
        with speaking_to(reader.user):
            game = catalog.named_format(challenge.terms.format, poster)
            context, path = {"challenge": challenge, "game": game}, challenge.get_absolute_url()
            turn_mail.write_to(reader, _subject(poster), "challenges/mail.txt", context, path=path)


def _subject(poster: Player) -> str:
    return _("%(name)s challenges you") % {"name": shown_name(poster.name)}


def _failed_mail(poster: Player, reader: Player) -> QuerySet[Mail]:
    """In any language, since the reader may have changed theirs."""
    is_alike = Q()
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            is_alike |= Q(subject__endswith=_subject(poster))
    return Mail.objects.filter(is_alike, user=reader.user_id, failures__gt=0)
