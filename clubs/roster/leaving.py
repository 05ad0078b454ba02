"""Leaving a club, being removed from it, and its end."""

from contextlib import suppress

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext

from accounts import players
from accounts.models import Player
from clubs import access, signals
from clubs.models import Club, Coach, Member
from clubs.roster import cards, joining
from clubs.term.leaving import let_go
from common.refusals import Refusal
from rooms.finding.lookup import Gone
from rooms.models import Room
from rooms.seats import seating
from rooms.table.changes import changing


@transaction.atomic
def remove(*, member: Member) -> None:
    """A card's member is erased. An account only loses its place, and its way back in."""
    cards.lock(member.club)
    if current := joining.members_of(member.club).filter(pk=member.pk).first():
        if current.has_card:
            players.delete_player(player=current.player)  # whose holdings call `leave`
        else:
            leave(member=current)
            joining.renew_invitation(club=current.club)


@transaction.atomic
def leave(*, member: Member) -> None:
    signals.member_leaving.send(Member, member=member)
    Member.objects.filter(pk=member.pk).delete()
    if not (member.has_card or access.is_coach(member.player, member.club)):
        _part_from_members(member.player, member.club)


@transaction.atomic
def step_down(*, coach: Coach) -> None:
    cards.lock(coach.club)
    if is_last(coach):
        raise Refusal(gettext("A club needs a coach. Add another first, or delete the club."))
    Coach.objects.filter(pk=coach.pk).delete()
    if not coach.club.members.filter(player=coach.player).exists():
        let_go(coach.club, coach.player)
        _part_from_members(coach.player, coach.club)


def is_last(coach: Coach) -> bool:
    return not coach.club.coaches.exclude(pk=coach.pk).exists()


def close(*, club: Club) -> None:
    with transaction.atomic():
        signals.club_closing.send(Club, club=club)
    for member in club.members.all():  # a transaction each, so that nobody's move waits for all
        remove(member=member)
    with transaction.atomic():
        cards.lock(club)
        for member in club.members.all():  # whom another coach added meanwhile
            remove(member=member)
        Club.objects.filter(pk=club.pk).delete()


def close_rooms(rooms: QuerySet[Room]) -> None:
    for code in rooms.values_list("pk", flat=True):
        with suppress(Gone), changing(code) as room:
            seating.shut(room, Room.Status.CLOSED)


def _part_from_members(player: Player, club: Club) -> None:
    """Or they could go on asking a child for rematches."""
    with_a_member = Q(host__circle=club.pk) | Q(guest__circle=club.pk)
    close_rooms(Room.objects.seating(player).still_open().filter(with_a_member, is_managed=False))
