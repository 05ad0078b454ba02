"""What other apps keep about a player.

An app's own `holdings` module answers for its part, and its `AppConfig.ready` adds that to
`HOLDINGS`.
"""

from collections.abc import Collection
from typing import Any

from django.db.models import QuerySet
from django_stubs_ext import StrOrPromise

from accounts.models import Player


class Holdings:
    def describe(self, player: Player) -> list[str]:
        """A few words for each kind of thing, by which a person can recognise them as theirs."""
        return []

    def shared(self, guest: Player, account: Player) -> set[str]:
        """The codes of the rooms and events in which both have a seat."""
        return set()

    def move(self, guest: Player, account: Player) -> None:
        """Give the account the guest's things, except for what is `shared_by` the two."""

    def export(self, player: Player) -> dict[str, Any]:
        return {}

    def rename(self, player: Player, old_names: Collection[str]) -> None:
        """Put `player.name` in every stored copy of their name, as the owner has replaced it."""

    def suspend(self, player: Player) -> None:
        """Withdraw whatever would leave others waiting for them."""

    def anonymise(self, player: Player) -> None:
        """Take their name out of other people's records, because they asked to be deleted."""

    def erase(self, player: Player) -> None:
        """Remove whatever deleting the player's row would not cascade to."""


HOLDINGS: list[Holdings] = []


def describe(player: Player) -> list[str]:
    return [line for each in HOLDINGS for line in each.describe(player)]


def shared_by(guest: Player, account: Player) -> set[str]:
    """These rooms and events stay with the guest, or one player would have two seats in them."""
    return {code for each in HOLDINGS for code in each.shared(guest, account)}


def counted(things: QuerySet[Any], words: StrOrPromise) -> list[str]:
    """A line for `describe` from an `ngettext_lazy` on `count`, or none if there are no things."""
    count = things.count()
    return [words % {"count": count}] if count else []
