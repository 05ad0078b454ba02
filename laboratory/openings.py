"""A format's even openings, shipped or stored. `bench` looks for them, as a background errand."""

from django.db import transaction

from common import errands
from engine.laboratory.openings import OpeningSearch
from engine.rules.formats import Format
from engine.rules.position import Position
from games.formats.openings import Supply
from laboratory import budget, shipped
from laboratory.models import OpeningTrial


def search_of(format: Format) -> OpeningSearch:
    stored = OpeningTrial.objects.filter(format=format).values_list("findings", flat=True)
    return OpeningSearch.from_json(format, shipped.OPENINGS.get(format) or stored.first() or {})


def even_openings(format: Format) -> list[Position]:
    return search_of(format).openings


def is_seeking(format: Format) -> bool:
    return errands.is_wanted(_work(format))


def supply(format: Format) -> Supply:
    search = search_of(format)
    if search.even:
        return Supply.READY
    if search.is_over:
        return Supply.NONE
    return Supply.SOUGHT if is_seeking(format) else Supply.UNKNOWN


@transaction.atomic
def seek(format: Format, asker: object) -> None:
    """Start the search, or resume it. One that is under way or over is left alone."""
    if not (is_seeking(format) or search_of(format).is_over):
        OpeningTrial.objects.get_or_create(format=str(format))
        budget.start(_work(format), asker)


def _work(format: Format) -> errands.Work:
    return errands.Work("laboratory.tasks.seek_openings", (str(format),))
