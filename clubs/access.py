"""Who may open a club's pages."""

from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext

from accounts.models import Player
from accounts.players import find_player
from clubs.models import Club, Coach, Member
from common.refusals import Forbidden, NotFound

SEEN_EVERY = timedelta(seconds=30)


@dataclass(frozen=True)
class Visit:
    """Someone on a page of their own club. `clubs/base.html` expects it as `visit`."""

    club: Club
    player: Player
    member: Member | None
    is_coach: bool


def as_insider(request: HttpRequest, code: str) -> Visit:
    """For a coach or a member. Nobody else learns even that the club exists."""
    player = find_player(request)
    club = clubs_of(player).filter(pk=code.upper()).first()
    if player is None or club is None:
        raise NotFound(
            gettext("This page is for a club’s own people. Sign in with your card or your account.")
        )
    member = club.members.filter(player=player).first()
    if member:
        member.player = player
        note_visit(member)
    return Visit(club, player, member, is_coach(player, club))


def as_coach(request: HttpRequest, code: str) -> Visit:
    visit = as_insider(request, code)
    if not visit.is_coach:
        raise Forbidden(gettext("Only the club’s coaches can do that."))
    return visit


def is_coach(player: Player, club: Club) -> bool:
    return bool(player.user_id) and club.coaches.filter(player=player).exists()


def clubs_of(player: Player | None) -> QuerySet[Club]:
    """Those that they coach or belong to."""
    if player is None or not (player.user_id or player.is_member):
        return Club.objects.none()
    coached = Coach.objects.filter(player=player).values("club")
    joined = Member.objects.filter(player=player).values("club")
    return Club.objects.filter(Q(pk__in=coached) | Q(pk__in=joined))


def circles_of(player: Player) -> list[str]:
    return list(clubs_of(player).values_list("pk", flat=True))


def note_visit(member: Member) -> None:
    now = timezone.now()
    if member.seen_at is None or abs(now - member.seen_at) > SEEN_EVERY:
        member.seen_at = now
        Member.objects.filter(pk=member.pk).update(seen_at=now)
