from collections.abc import Collection
from typing import Any

from django.db.models import Q
from django.utils.translation import ngettext_lazy

from accounts import circles
from accounts.holdings import Holdings, counted
from accounts.models import Player
from rooms.challenges import listing, posting
from rooms.challenges.changes import announce
from rooms.models import Block, Challenge


class ChallengeHoldings(Holdings):
    def describe(self, player: Player) -> list[str]:
        waiting = Challenge.objects.unanswered().filter(opponent=player)
        blocked = Block.objects.filter(blocker=player)
        return [
            *counted(
                waiting, ngettext_lazy("%(count)d challenge", "%(count)d challenges", "count")
            ),
            *counted(
                blocked,
                ngettext_lazy("%(count)d blocked player", "%(count)d blocked players", "count"),
            ),
        ]

    def move(self, guest: Player, account: Player) -> None:
        """What would be doubled, or turn the account on itself, is deleted with the guest.

        So is all of it if the games go to a card, whose member no stranger may see or challenge.
        """
        if account.is_member:
            return
        for own, other in (("blocker", "blocked"), ("blocked", "blocker")):
            already = Block.objects.filter(**{own: account}).values(other)
            needless = Q(**{f"{other}__in": already}) | Q(**{other: account})
            Block.objects.filter(**{own: guest}).exclude(needless).update(**{own: account})
        for challenge in Challenge.objects.filter(opponent=guest).exclude(poster=account):
            is_parted = Block.parts(challenge.poster_id, account.pk)
            if not is_parted and circles.may_enter(account, challenge.circle):
                Challenge.objects.filter(pk=challenge.pk).update(opponent=account)

    def export(self, player: Player) -> dict[str, Any]:
        involving = Challenge.objects.filter(Q(poster=player) | Q(opponent=player))
        return {
            "challenges": [_exported(challenge) for challenge in involving],
            "blocked": [
                {"name": block.blocked.name, "since": block.at}
                for block in Block.objects.filter(blocker=player).select_related("blocked__user")
            ],
        }

    def rename(self, player: Player, old_names: Collection[str]) -> None:
        announce()

    def suspend(self, player: Player) -> None:
        posting.withdraw_all(player, Challenge.objects.all())

    def erase(self, player: Player) -> None:
        announce()


def _exported(challenge: Challenge) -> dict[str, Any]:
    return {
        "poster": challenge.poster.name,
        "opponent": challenge.opponent.name if challenge.opponent else None,
        "format": challenge.format,
        "clock": challenge.clock or None,
        "match": challenge.is_match,
        "rated": challenge.is_rated,
        **listing.opening_of(challenge),
        "status": challenge.status,
        "posted": challenge.posted_at,
    }
