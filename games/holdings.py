from collections.abc import Collection
from typing import Any

from django.db.models import Q
from django.utils.translation import gettext, ngettext_lazy

from accounts.holdings import Holdings, counted, shared_by
from accounts.models import Player
from common.names import likeness
from common.stand_ins import StandIn
from engine.rules.position import Side
from games.formats import preferences
from games.models import Kind, Preferences, Round, SavedGame
from games.play import records
from games.play.revisions import revise

_ROUNDS = ngettext_lazy("%(count)d round", "%(count)d rounds", "count")
_IMPORTED = ngettext_lazy("%(count)d imported game", "%(count)d imported games", "count")
_SAVED_GAMES = ngettext_lazy("%(count)d saved game", "%(count)d saved games", "count")


class GameHoldings(Holdings):
    def describe(self, player: Player) -> list[str]:
        return [
            *counted(Round.objects.played_by(player), _ROUNDS),
            *counted(Round.objects.imported_by(player), _IMPORTED),
            *counted(SavedGame.objects.filter(player=player), _SAVED_GAMES),
            *([gettext("Preferences")] if Preferences.objects.filter(player=player) else []),
        ]

    def shared(self, guest: Player, account: Player) -> set[str]:
        opposed = Round.objects.played_by(guest).played_by(account)
        return set(opposed.values_list("room_code", flat=True))

    def move(self, guest: Player, account: Player) -> None:
        lines = Round.objects.imported_by(account).values("line_key")
        Round.objects.imported_by(guest).filter(line_key__in=lines).delete()
        Round.objects.filter(owner=guest).update(owner=account)
        movable = Round.objects.exclude(room_code__in=shared_by(guest, account))
        for side in map(str, Side):
            seats = movable.filter(**{side: guest})
            seats.filter(kind=Kind.COMPUTER).update(**{f"{side}_name": account.name})
            seats.update(**{side: account})
        for chosen in Preferences.objects.filter(player=guest):
            preferences.overlay(account, chosen.format, chosen.chosen)
        already = SavedGame.objects.filter(player=account).values("format")
        SavedGame.objects.filter(player=guest).exclude(format__in=already).update(player=account)

    def export(self, player: Player) -> dict[str, Any]:
        kept = Round.objects.kept_by(player)
        return {
            "preferences": list(
                Preferences.objects.filter(player=player).values("format", "chosen")
            ),
            "saved_games": list(SavedGame.objects.filter(player=player).values("format", "name")),
            "rounds": [records.as_json(round) for round in kept if not round.is_withheld],
        }

    def rename(self, player: Player, old_names: Collection[str]) -> None:
        """On one device both seats are theirs, under whichever names were typed."""
        old = set(map(likeness, old_names))

        def replace(round: Round) -> None:
            for side in round.sides_of(player.pk):
                if round.kind != Kind.DEVICE or likeness(round.name_of(side)) in old:
                    round.seat(side, player.pk, player.name)

        theirs = Round.objects.played_by(player)
        revise(theirs.filter(Q(ending="") | Q(kind=Kind.DEVICE)), replace)
        for side in map(str, Side):
            seats = Round.objects.filter(**{side: player}).exclude(kind=Kind.DEVICE)
            if player.is_member:  # rounds that they brought as a guest are open to strangers
                seats = seats.filter(**{f"{side}_name__in": old_names})
            seats.update(**{f"{side}_name": player.name})
            imported = Round.objects.imported_by(player)
            written = set(imported.values_list(f"{side}_name", flat=True))
            alike = {f"{side}_name__in": [name for name in written if likeness(name) in old]}
            imported.filter(**alike).update(**{f"{side}_name": player.name})

    def anonymise(self, player: Player) -> None:
        Round.objects.filter(white=player).update(white_name=StandIn.DELETED)
        Round.objects.filter(black=player).update(black_name=StandIn.DELETED)

    def erase(self, player: Player) -> None:
        Round.objects.filter(owner=player).delete()
