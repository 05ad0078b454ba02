"""What a profile shows, and to whom."""

from collections.abc import Collection
from typing import Any

from django.conf import settings
from django.db.models import Count, Exists, OuterRef, Q, QuerySet
from django.utils.formats import date_format
from django.utils.timezone import localtime
from django.utils.translation import gettext, pgettext

from accounts.models import Player
from common import charts
from common.refusals import NotFound
from games.models import Kind, Round
from games.play import records
from ratings.models import HiddenProfile, Rating, RatingChange

RECENT_ROUNDS = 15
CHARTED_RESULTS = 60


def public_players() -> QuerySet[Player]:
    """Playing a rated contest is what makes a profile public. Signing up does not."""
    return _unhidden().filter(Exists(Rating.objects.filter(player=OuterRef("pk"))))


def may_see(viewer: Player | None, player: Player) -> bool:
    if viewer == player:
        return player.user_id is not None
    has_met = viewer is not None and rounds_between(viewer, player).exists()
    return (_unhidden() if has_met else public_players()).filter(pk=player.pk).exists()


def find(player_id: int, viewer: Player | None) -> Player:
    """A hidden profile is refused in the same words as one that does not exist."""
    player = Player.objects.select_related("user").filter(pk=player_id).first()
    if player is None or not may_see(viewer, player):
        raise NotFound(gettext("There is no public profile at this address."))
    return player


def hidden_among(player_ids: Collection[int]) -> set[int]:
    return set(HiddenProfile.objects.filter(player__in=player_ids).values_list("pk", flat=True))


def set_hidden(*, player: Player, is_hidden: bool) -> None:
    if is_hidden:
        HiddenProfile.objects.get_or_create(player=player)
    else:
        HiddenProfile.objects.filter(player=player).delete()


def rounds_between(one: Player, other: Player) -> QuerySet[Round]:
    either_way = Q(white=one, black=other) | Q(white=other, black=one)
    return Round.objects.filter(either_way, kind=Kind.ROOM)


def score(viewer: Player, player: Player) -> dict[str, int]:
    """The rounds that the viewer has won, drawn and lost against the player."""
    met = records.history(viewer).filter(pk__in=rounds_between(viewer, player))
    counts = {name: Count("pk", filter=Q(outcome=name)) for name in ("won", "drawn", "lost")}
    return met.aggregate(**counts)


def recent_rounds(player: Player, viewer: Player | None) -> list[tuple[Any, RatingChange | None]]:
    """A round's address opens its replay, so an unrated one is listed only for its own players."""
    shown = Q(is_rated=True, white__hidden_profile=None, black__hidden_profile=None)
    if viewer:
        shown |= Q(white=viewer) | Q(black=viewer)
    finished = (
        records.history(player).filter(shown, kind=Kind.ROOM).exclude(result="", match_result="")
    )
    rounds = list(finished.order_by("-changed_at")[:RECENT_ROUNDS])
    changes = RatingChange.objects.filter(rating__player=player, round__in=rounds)
    by_round = {change.round_id: change for change in changes}
    return [(round, by_round.get(round.pk)) for round in rounds]


def chart(rating: Rating) -> charts.Trend:
    """The rating before the first result that is charted, and then after each."""
    changes = list(rating.changes.all()[:CHARTED_RESULTS])[::-1]
    history = [(changes[0].at, changes[0].before), *((each.at, each.after) for each in changes)]
    # Translators: A short date under a chart, in Django's codes: j day, M month, Y year.
    written = pgettext("date format", "j M Y")
    return charts.trend([(date_format(localtime(at), written), value) for at, value in history])


def _unhidden() -> QuerySet[Player]:
    players = Player.objects.filter(user__is_active=True, hidden_profile=None)
    return players if settings.HAS_PUBLIC_PAGES else players.none()
