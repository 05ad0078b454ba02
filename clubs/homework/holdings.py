from typing import Any

from django.db.models import F
from django.utils import translation

from accounts.holdings import Holdings
from accounts.models import Player
from clubs.homework import rounds
from clubs.models import ClubRound, Tick


class HomeworkHoldings(Holdings):
    """Ticks and the club's rounds belong to the membership, and go with it."""

    def move(self, guest: Player, account: Player) -> None:
        if account.is_member:
            for member in account.memberships.all():
                rounds.file_brought(guest=guest, member=member)

    @translation.override(None)  # an export is the same in every language
    def export(self, player: Player) -> dict[str, Any]:
        ticks = Tick.objects.filter(member__player=player).select_related("homework__club")
        played = ClubRound.objects.filter(member__player=player).order_by("pk")
        return {
            "homework": [
                {
                    "club": tick.homework.club.name,
                    "homework": tick.homework.title,
                    "item": tick.item,
                    "counts": tick.counts,
                    "at": tick.at,
                }
                for tick in ticks
            ],
            "club_rounds": list(played.values("round", "level", club=F("member__club__name"))),
        }
