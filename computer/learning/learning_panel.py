"""What a format's page says of the computer's learning. It needs no compiled engine."""

from datetime import timedelta
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext, pgettext

from common import charts
from computer.learning import practice
from computer.learning.practice import Outlook
from computer.models import Learner, ModelVersion, TrainingSession
from engine.rules.formats import FOUR_IN_A_ROW, Format

_BARS = 24


def about(format: Format) -> dict[str, Any]:
    outlook, learner = practice.outlook(format), Learner.objects.filter(format=format).first()
    versions = ModelVersion.objects.filter(learner__format=str(format)).defer("weights")
    in_play, is_busy = versions.usable().first(), outlook in (Outlook.UNDER_WAY, Outlook.NEXT)
    panel = {
        "outlook": outlook,
        "is_busy": is_busy,
        "may_ask": not is_busy and outlook not in (Outlook.OFF, Outlook.TOO_SMALL),
        "rounds_to_wake": practice.ROUNDS_TO_WAKE,
        "is_perfect": format == FOUR_IN_A_ROW,
        "gained_nothing": bool(learner and learner.failures),
    }
    if learner and (session := learner.sessions.order_by("started_at").last()):
        panel |= _about_session(learner, session)
    if in_play is None:
        return panel | {"has_versions": versions.exists()}
    lineage = versions.filter(number__lte=in_play.number, status__in=["good", "discarded"])
    # Translators: a version of what the computer has learned, under a narrow bar of a chart.
    label = gettext("v%(number)d")
    points = [
        (pgettext("before the first version", "Start"), 0.0),
        *((label % {"number": each.number}, each.elo) for each in lineage.reverse()),
    ]
    return panel | {"in_play": in_play, "strength_chart": charts.bars(points[-_BARS:])}


def _about_session(learner: Learner, session: TrainingSession) -> dict[str, Any]:
    """The latest one: how far it has come, or else what came of it."""
    ends_at, now = session.started_at + timedelta(seconds=session.seconds), timezone.now()
    share = (now - session.started_at) / (ends_at - session.started_at)
    learned = learner.versions.filter(created_at__gte=session.started_at).defer("weights")
    return {
        "percent_done": min(int(100 * share), 100),
        "seconds_left": max(round((ends_at - now).total_seconds()), 1),
        "ended_at": min(ends_at, now),
        "learned": learned.first(),
        # Finishing clears the lease's time, and a roll-back the lease itself.
        "was_cut_short": bool(learner.leased_until or not learner.lease),
    }
