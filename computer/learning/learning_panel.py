"""What a format's page says of the computer's learning. It needs no compiled engine."""

from typing import Any

from common import charts
from computer.learning import practice
from computer.learning.practice import Outlook
from computer.models import Learner, ModelVersion
from engine.rules.formats import FOUR_IN_A_ROW, Format
from engine.starting_models import has_starting_model

_BARS = 24


def about(format: Format) -> dict[str, Any]:
    outlook, learner = practice.outlook(format), Learner.objects.filter(format=format).first()
    versions = ModelVersion.objects.filter(learner__format=str(format)).defer("weights")
    in_play, is_busy = versions.usable().first(), outlook in (Outlook.UNDER_WAY, Outlook.NEXT)
    came_trained = has_starting_model(format)
    panel = {
        "came_trained": came_trained,
        "outlook": outlook,
        "is_busy": is_busy,
        "may_ask": not is_busy and outlook is not Outlook.OFF,
        "percent_done": practice.percent_done(learner) if learner else 0,
        "rounds_to_wake": practice.ROUNDS_TO_WAKE,
        "is_perfect": format == FOUR_IN_A_ROW,
        "gained_nothing": bool(learner and learner.failures),
    }
    if in_play is None:
        return panel | {"has_versions": versions.exists()}
    lineage = versions.filter(number__lte=in_play.number, status__in=["good", "discarded"])
    start = "Start" if came_trained else "Untrained"
    points = [(start, 0.0), *((f"v{each.number}", each.elo) for each in lineage.reverse())]
    return panel | {"in_play": in_play, "strength_chart": charts.bars(points[-_BARS:])}
