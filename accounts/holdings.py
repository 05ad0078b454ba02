"""What other apps keep about a player.

An app’s own `holdings` module says how to move, export and erase its part, and its
`AppConfig.ready` adds that to `HOLDINGS`.
"""

from typing import Any, Protocol

from accounts.models import Player


class Holdings(Protocol):
    def move(self, guest: Player, account: Player) -> None: ...

    def export(self, player: Player) -> dict[str, Any]: ...

    def erase(self, player: Player) -> None:
        """Whatever deleting the player's row would not cascade to.

        An account or a bot is erased on request, so its name goes from other people's records.
        A guest is erased only when nobody can reach them any more, and their name stays there.
        """


HOLDINGS: list[Holdings] = []
