"""What the club's page shows."""

from typing import Any

from django.db.models import Count, Q, QuerySet

from clubs.access import Visit
from clubs.models import Club
from clubs.term import events, presence
from engine.rules.formats import Format
from events.models import Entrant
from games.formats import catalog
from games.formats.catalog import NamedFormat
from rooms.challenges import blocks, listing
from rooms.models import Challenge


def context(visit: Visit) -> dict[str, Any]:
    club, player = visit.club, visit.player
    challenges = listing.for_player(player, club.code)
    others = [each for each in presence.here(club) if each.player_id != player.pk]
    asked = Challenge.objects.unanswered().unlapsed().filter(circle=club.code, poster=player)
    apart = {each for pair in blocks.pairs_involving([player.pk]) for each in pair}
    entered = Entrant.objects.filter(player=player, event__in=events.unfinished(club))
    return {
        "usual_game": usual_game(club),
        "events": open_events(club),
        "entered": set(entered.values_list("event", flat=True)),
        "challenges": challenges,
        "others": others,
        "asked": set(asked.values_list("opponent", flat=True)),
        "apart": apart,
        "member_count": club.members.count(),
    }


def usual_game(club: Club) -> NamedFormat:
    """Under the head coach's name for it."""
    head = club.coaches.select_related("player").first()
    return catalog.named_format(Format.parse(club.format), head.player if head else None)


def open_events(club: Club) -> QuerySet[Any]:
    """Each with the number of its `players`."""
    is_in = ~Q(entrants__state__in=Entrant.UNRANKED)
    counted = events.unfinished(club).annotate(players=Count("entrants", filter=is_in))
    return counted.order_by("-created_at")
