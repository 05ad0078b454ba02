from django.conf import settings

from accounts.models import Player
from common.refusals import TooMany
from engine.rules.formats import Format
from games.formats.catalog import NamedFormat
from games.models import SavedGame


def save(*, player: Player, format: Format, name: str) -> None:
    """Saving a format again renames it."""
    limit = settings.LIMITS["saved_games"]
    if SavedGame.objects.filter(player=player).exclude(format=format).count() >= limit:
        raise TooMany(f"You can save {limit:.0f} games. Remove one to make room.")
    SavedGame.objects.update_or_create(player=player, format=str(format), defaults={"name": name})


def of(player: Player | None) -> list[NamedFormat]:
    saved = SavedGame.objects.filter(player=player) if player else []
    return [NamedFormat(Format.parse(each.format), each.name) for each in saved]
