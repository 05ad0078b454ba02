from typing import Any

from accounts.holdings import Holdings
from accounts.models import Player
from owner import log, moderation
from owner.models import Report


class ModerationHoldings(Holdings):
    def move(self, guest: Player, account: Player) -> None:
        """Becoming someone else sheds neither a report nor a suspension."""
        Report.objects.filter(player=guest).update(player=account)
        Report.objects.filter(reporter=guest).update(reporter=account)
        log.move(guest, account)
        if guest.suspended_for and not account.suspended_for:
            moderation.shut_out(account, guest.suspended_for)

    def export(self, player: Player) -> dict[str, Any]:
        """Not the reports about them, whose words and times could tell who made them."""
        made = Report.objects.filter(reporter=player)
        return {
            "suspended_for": player.suspended_for or None,
            "reports_made": list(made.values("name", "reason", "details", "place", "made_at")),
        }

    def erase(self, player: Player) -> None:
        log.forget(player)
