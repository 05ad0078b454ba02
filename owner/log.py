"""The record of what staff have done, which is the admin's own log.

An entry of ours holds a JSON object: the code of its act, and any names and reasons, which are
erased with the player. Django's own entries hold a list. Both are put into words as they are read.
"""

import json
import logging
from datetime import timedelta
from enum import StrEnum
from typing import Any

from django.contrib.admin.models import ADDITION, CHANGE, DELETION, LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import Model, QuerySet
from django.utils import translation

from accounts.models import Player, User
from common.stand_ins import StandIn

logger = logging.getLogger(__name__)

KEPT_FOR = timedelta(days=365)
# With a number after it, this replaces an erased player's name. Nobody can take such a name.
ERASED = f"{StandIn.DELETED} "


class Act(StrEnum):
    RENAMED = "renamed"
    SUSPENDED = "suspended"
    LIFTED = "lifted"
    DISMISSED = "dismissed"
    ERASED = "erased"
    INVITED = "invited"
    DOWNLOADED = "downloaded"


_FLAGS = {Act.INVITED: ADDITION, Act.ERASED: DELETION}


def note(*, by: User, about: Model, act: Act, **facts: object) -> None:
    with translation.override(None):
        subject = str(about)
    LogEntry.objects.create(
        user=by,
        content_type=ContentType.objects.get_for_model(about),
        object_id=str(about.pk),
        object_repr=subject[:200],
        action_flag=_FLAGS.get(act, CHANGE),
        change_message=_packed(act, **facts),
    )
    logger.info("Account %s acted on %s %s: %s", by.pk, about._meta.model_name, about.pk, act)


def note_download(*, by_id: int, name: str) -> None:
    LogEntry.objects.create(
        user_id=by_id, object_repr=name, action_flag=CHANGE, change_message=_packed(Act.DOWNLOADED)
    )


def facts_of(entry: LogEntry) -> dict[str, Any]:
    """Empty for an entry of Django's."""
    return json.loads(entry.change_message) if entry.change_message.startswith("{") else {}


def move(guest: Player, account: Player) -> None:
    _entries_about(guest).update(object_id=str(account.pk))


def forget(player: Player) -> None:
    """The acts stay, with nothing that says whom they were done to."""
    for subject in filter(None, (player, player.user)):
        for entry in _entries_about(subject):
            entry.object_repr = f"{ERASED}{player.pk}"
            if facts := facts_of(entry):
                entry.change_message = _packed(facts["act"])
            entry.save(update_fields=["object_repr", "change_message"])


def _packed(act: Act, **facts: object) -> str:
    return json.dumps({"act": act, **facts}, ensure_ascii=False)  # so that a search finds names


def _entries_about(subject: Model) -> QuerySet[LogEntry]:
    kind = ContentType.objects.get_for_model(subject)
    return LogEntry.objects.filter(content_type=kind, object_id=str(subject.pk))
