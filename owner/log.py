"""The record of what staff have done, which is the admin's own log.

An entry about a player has the act on its first line. Names and reasons go on the second, so that
they can be erased with the player.
"""

import logging
from datetime import timedelta

from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import Model, QuerySet
from django.utils.translation import gettext

from accounts.models import Player, User

logger = logging.getLogger(__name__)

KEPT_FOR = timedelta(days=365)


def note(*, by: User, about: Model, act: str, detail: str = "", flag: int = CHANGE) -> None:
    LogEntry.objects.create(
        user=by,
        content_type=ContentType.objects.get_for_model(about),
        object_id=str(about.pk),
        object_repr=str(about),
        action_flag=flag,
        change_message=f"{act}\n{detail}".strip(),
    )
    logger.info("Account %s acted on %s %s: %s", by.pk, about._meta.model_name, about.pk, act)


def move(guest: Player, account: Player) -> None:
    _entries_about(guest).update(object_id=str(account.pk))


def forget(player: Player) -> None:
    """The acts stay, with nothing that says whom they were done to."""
    for subject in filter(None, (player, player.user)):
        for entry in _entries_about(subject):
            entry.object_repr = gettext("Erased player %(number)d") % {"number": player.pk}
            entry.change_message = entry.change_message.partition("\n")[0]
            entry.save(update_fields=["object_repr", "change_message"])


def _entries_about(subject: Model) -> QuerySet[LogEntry]:
    kind = ContentType.objects.get_for_model(subject)
    return LogEntry.objects.filter(content_type=kind, object_id=str(subject.pk))
