"""Learned models live in the database, where every worker can read them."""

import logging
from contextlib import suppress
from datetime import datetime
from functools import lru_cache

from django.conf import settings
from django.db.models import Sum

from computer.models import Learner, ModelVersion
from engine.models import AnyModel, read_model
from engine.models.files import DamagedModel, ForeignModel
from engine.rules.formats import Format
from engine.starting_models.shelf import starting_model

logger = logging.getLogger(__name__)

VERSIONS_KEPT = 3  # for each format: the one in play, and two to fall back on
Status = ModelVersion.Status
_WHOLE = (Status.GOOD, Status.FOREIGN)


def current(format: Format) -> tuple[ModelVersion, AnyModel] | None:
    """The newest version that this release can play. Others are reported and passed over."""
    candidates = ModelVersion.objects.filter(status__in=_WHOLE).defer("weights")
    for version in candidates.filter(learner__format=str(format)).order_by("-number"):
        try:
            model = _load(version.pk, version.created_at, format)
        except DamagedModel as damage:
            logger.error("Version %d of %s is damaged. %s", version.number, format, damage)
            _mark(version, Status.DAMAGED)
            continue
        # A version that one release set aside plays again under a release that can read it.
        _mark(version, Status.GOOD if model else Status.FOREIGN)
        if model:
            return version, model
    return None


def current_model(format: Format) -> AnyModel:
    """What this site has learned, or else the format's starting model."""
    found = current(format)
    return found[1] if found else starting_model(format)


def keep_to_budget(learner: Learner) -> None:
    """Discard weights: this format's old ones, then any spare ones, then the least played.

    Another release's weights are never discarded, and do not count against the budget.
    """
    good = ModelVersion.objects.usable().filter(learner=learner)
    kept = list(good.values_list("pk", flat=True)[:VERSIONS_KEPT])
    stored = ModelVersion.objects.filter(size__gt=0).exclude(status=Status.FOREIGN).defer("weights")
    for version in stored.filter(learner=learner).exclude(pk__in=kept):
        _discard(version)

    excess = (stored.aggregate(bytes=Sum("size"))["bytes"] or 0) - settings.LEARNING_STORAGE_BYTES
    if excess <= 0:
        return
    versions = list(stored.order_by("learner__last_played_at", "number"))
    in_play = {each.learner_id: each.pk for each in versions if each.status == Status.GOOD}
    for version in sorted(versions, key=lambda each: in_play.get(each.learner_id) == each.pk):
        if excess > 0:
            _discard(version)
            excess -= version.size


def _mark(version: ModelVersion, status: Status) -> None:
    """It leaves a version that was rolled back or discarded as it is."""
    if version.status == status:
        return
    is_changed = ModelVersion.objects.filter(pk=version.pk, status__in=_WHOLE).update(status=status)
    if is_changed and status is Status.FOREIGN:
        logger.warning(
            "Version %d of %s is kept for another release.", version.number, version.learner
        )


def _discard(version: ModelVersion) -> None:
    # Its status is not enough to go by: nothing may have tried to read it yet.
    with suppress(DamagedModel):
        if _read(version.pk, Format.parse(version.learner.format)) is None:
            _mark(version, Status.FOREIGN)
            return
    _mark(version, Status.DISCARDED)
    ModelVersion.objects.filter(pk=version.pk).update(weights=b"", size=0)


@lru_cache(maxsize=12)
def _load(pk: int, created_at: datetime, format: Format) -> AnyModel | None:
    return _read(pk, format)


def _read(pk: int, format: Format) -> AnyModel | None:
    """None if it is whole, but in another release's file version."""
    weights = ModelVersion.objects.filter(pk=pk).values_list("weights", flat=True).first()
    try:
        return read_model(bytes(weights or b""), format)
    except ForeignModel:
        return None
