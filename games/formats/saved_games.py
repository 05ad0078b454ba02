from collections.abc import Collection
from contextlib import suppress

from django.conf import settings
from django.db import transaction
from django.utils.translation import gettext, ngettext

from accounts.models import Player
from common.refusals import Stale, TooMany
from engine.rules.formats import Format
from games.formats.catalog import NamedFormat, is_preset
from games.models import SavedGame


class AlreadySaved(Stale):
    def __init__(self, game: NamedFormat) -> None:
        super().__init__(gettext("You already keep this design as %(name)s.") % {"name": game.name})
        self.game = game


@transaction.atomic
def save(*, player: Player, format: Format, name: str, may_rename: bool = True) -> None:
    """A format has one name, so saving it again renames it."""
    Player.objects.select_for_update().get(pk=player.pk)  # so that two requests go in turn
    saved, limit = SavedGame.objects.filter(player=player), settings.LIMITS["saved_games"]
    if not may_rename and (earlier := saved.filter(format=format).exclude(name=name).first()):
        raise AlreadySaved(NamedFormat(format, earlier.name))
    if saved.exclude(format=format).count() >= limit:
        words = ngettext(
            "You can save %(count)d game. Remove it to make room.",
            "You can save %(count)d games. Remove one to make room.",
            int(limit),
        )
        raise TooMany(words % {"count": limit})
    SavedGame.objects.update_or_create(player=player, format=str(format), defaults={"name": name})


def adopt(*, player: Player, game: NamedFormat) -> None:
    """Keep the name that someone else gave a design, if the player has room and none for it."""
    if game.has_own_name and not is_preset(game.format):
        with suppress(AlreadySaved, TooMany):
            save(player=player, format=game.format, name=game.name, may_rename=False)


def remove(*, player: Player, format: Format) -> str | None:
    """The name that it had, if it was saved."""
    saved = SavedGame.objects.filter(player=player, format=format)
    name = saved.values_list("name", flat=True).first()
    saved.delete()
    return name


def of(player: Player | None) -> list[NamedFormat]:
    saved = SavedGame.objects.filter(player=player) if player else []
    return [NamedFormat(Format.parse(each.format), each.name) for each in saved]


def of_each(player_ids: Collection[int]) -> dict[tuple[int, str], NamedFormat]:
    """By player and format."""
    return {
        (each.player_id, each.format): NamedFormat(Format.parse(each.format), each.name)
        for each in SavedGame.objects.filter(player__in=player_ids)
    }
