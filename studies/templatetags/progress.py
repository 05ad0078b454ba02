"""Progress on any page, the pages of apps that cannot import this one included."""

from collections.abc import Iterable
from typing import Any

from django import template

from accounts.players import find_player
from games.models import Round
from studies.models import Performance
from studies.progress import performances

register = template.Library()


@register.inclusion_tag("studies/catch_up.html", takes_context=True)
def catch_up(context: template.RequestContext) -> dict[str, Any]:
    """Gets recent rounds reviewed, and renews the page's `data-fresh` parts as they come in."""
    player = find_player(context.request)
    return {"waiting": performances.count_waiting(player) if player else 0}


@register.simple_tag(takes_context=True)
def with_accuracy(
    context: template.RequestContext, rounds: Iterable[Round]
) -> list[tuple[Round, int | None]]:
    """Each round, and the visitor's accuracy in it if that is known."""
    player, rounds = find_player(context.request), list(rounds)
    theirs = Performance.objects.of(player) if player else Performance.objects.none()
    known = dict(theirs.filter(round__in=rounds).values_list("round", "accuracy"))
    return [(round, known.get(round.pk)) for round in rounds]
