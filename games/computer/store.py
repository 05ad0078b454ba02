"""Learned models live in the database, where every worker can read them."""

import logging
from datetime import datetime
from functools import lru_cache

from django.conf import settings
from django.db import transaction
from django.db.models import Sum

from engine.rules.formats import Format
from engine.search.model import DamagedModel, ForeignModel, Model
from games.models import Learner, ModelVersion

logger = logging.getLogger(__name__)

VERSIONS_KEPT = 3  # for each format: the one in play, and two to fall back on
Status = ModelVersion.Status


def current(format: Format) -> tuple[ModelVersion, Model] | None:
    """The newest version that is whole. A damaged one is reported and passed over."""
    for version in ModelVersion.objects.usable().filter(learner__format=str(format)):
        try:
            return version, _load(version.pk, version.created_at, format)
        except ForeignModel:
            continue
        except DamagedModel as damage:
            logger.error("Version %d of %s is damaged. %s", version.number, format, damage)
            ModelVersion.objects.usable().filter(pk=version.pk).update(status=Status.DAMAGED)
    return None


def current_model(format: Format) -> Model | None:
    found = current(format)
    return found[1] if found else None


@transaction.atomic
def roll_back(learner: Learner) -> ModelVersion | None:
    """Take the version in play out of play, and return it."""
    # Ending the lease drops any session that is building on that version.
    Learner.objects.filter(pk=learner.pk).update(lease="", leased_until=None)
    version = ModelVersion.objects.usable().filter(learner=learner).first()
    if version:
        ModelVersion.objects.filter(pk=version.pk).update(status=Status.ROLLED_BACK)
    return version


def keep_to_budget(learner: Learner) -> None:
    """Discard weights: this format's old ones, then any spare ones, then the least played."""
    good = ModelVersion.objects.usable().filter(learner=learner)
    kept = list(good.values_list("pk", flat=True)[:VERSIONS_KEPT])
    _discard(list(learner.versions.exclude(pk__in=kept).values_list("pk", flat=True)))

    stored = ModelVersion.objects.filter(size__gt=0)
    excess = (stored.aggregate(bytes=Sum("size"))["bytes"] or 0) - settings.LEARNING_STORAGE_BYTES
    if excess <= 0:
        return
    versions = list(stored.defer("weights").order_by("learner__last_played_at", "number"))
    in_play = {each.learner_id: each.pk for each in versions if each.status == Status.GOOD}
    for version in sorted(versions, key=lambda each: in_play.get(each.learner_id) == each.pk):
        if excess > 0:
            _discard([version.pk])
            excess -= version.size


def _discard(ids: list[int]) -> None:
    versions = ModelVersion.objects.filter(pk__in=ids, size__gt=0)
    versions.filter(status=Status.GOOD).update(status=Status.DISCARDED)
    versions.update(weights=b"", size=0)


@lru_cache(maxsize=12)
def _load(pk: int, created_at: datetime, format: Format) -> Model:
    weights = ModelVersion.objects.filter(pk=pk).values_list("weights", flat=True).first()
    return Model.from_bytes(bytes(weights or b""), format)
