from collections.abc import Iterable
from typing import Any, cast

from django.http import HttpRequest
from django.utils.translation import gettext

from accounts import holdings
from accounts.models import Player, User
from common.stand_ins import shown_name
from owner import moderation


class ErasesPlayers:
    """The admin's deletion, done as a player's own request would be."""

    def player_of(self, obj: Any) -> Player:
        raise NotImplementedError

    def get_deleted_objects(self, objs: Iterable[Any], request: HttpRequest) -> Any:
        """What goes, in words. Django would list every row, and want a permission for each."""
        lines: list[object] = []
        for obj in objs:
            their_name = gettext(
                "Their name in other people’s records. Opponents keep the rounds that they shared."
            )
            lines += [shown_name(str(obj)), [*holdings.describe(self.player_of(obj)), their_name]]
        return lines, {}, set(), []

    def log_deletions(self, request: HttpRequest, queryset: Any) -> Any:
        """`moderation.erase` logs each."""

    def delete_model(self, request: HttpRequest, obj: Any) -> None:
        self.delete_queryset(request, [obj])

    def delete_queryset(self, request: HttpRequest, queryset: Iterable[Any]) -> None:
        doomed = [self.player_of(each) for each in queryset]
        moderation.erase(doomed=doomed, by=cast(User, request.user))
