"""Which rounds a member played in the club.

With a card, that is every round. With an account, it is those that the club's page, events or
homework began.
"""

from typing import Any

from django.db.models import QuerySet

from accounts.models import Player
from clubs.models import Club, ClubRound, Homework, Member
from computer.models import LevelResult
from engine.opponent.placement import FIRST_LEVEL, RESULTS_HEEDED, Showing, next_level
from games.models import Ending, Kind, Round
from rooms.models import Room
from studies.progress.overview import STRETCH

RECENT = 2 * STRETCH  # rounds of each member; the grid reads no more, however many there are

_PLAYED_BY_ONE = (Kind.COMPUTER, Kind.ROOM)  # two on one device share a player


def recent_in(club: Club) -> QuerySet[ClubRound]:
    return ClubRound.objects.filter(member__club=club, is_recent=True)


def is_filed(member: Member, round: Round) -> bool:
    return member.rounds.filter(round=round).exists()


def file_begun(*, member: Member, round: Round, homework: Homework) -> None:
    member.rounds.create(round=round, homework=homework, **_seat(member.player_id, round))


def file_finished(round: Round) -> bool:
    """Whether it was any club's."""
    if round.kind != Kind.COMPUTER and not round.is_in_circle:
        return False
    seated = Member.objects.filter(player__in=[round.white_id, round.black_id])
    is_any_clubs = False
    for member in seated.select_related("player"):
        _follow_homework(member, round)
        if member.has_card or is_filed(member, round) or _is_in_room_of(member.club_id, round):
            _file(member, member.player_id, round)
            is_any_clubs = True
    return is_any_clubs


def file_brought(*, guest: Player, member: Member) -> None:
    """The latest rounds of a guest who is bringing them to their card."""
    theirs = Round.objects.played_by(guest).filter(kind__in=_PLAYED_BY_ONE).exclude(result="")
    for round in theirs[:RECENT]:
        _file(member, guest.pk, round)


def follow_level(result: LevelResult, **kwargs: Any) -> None:
    """Work out the level as "My level" does, but from the club's rounds alone."""
    for filed in ClubRound.objects.filter(round=result.round_id, member__player=result.player_id):
        placed = ClubRound.objects.filter(
            member=filed.member_id, format=result.format, level__isnull=False
        )
        earlier = dict(
            placed.order_by("-finished_at").values_list("round", "level")[:RESULTS_HEEDED]
        )
        results = LevelResult.objects.filter(round__in=[result.round_id, *earlier]).reverse()
        showings = [Showing(each.opponent_level, each.points) for each in results]
        filed.level = next_level(next(filter(None, earlier.values()), FIRST_LEVEL), showings)
        filed.save(update_fields=["level"])


def _follow_homework(member: Member, round: Round) -> None:
    """“Play again” goes on with what the homework began."""
    if round.kind == Kind.COMPUTER and round.previous_id:
        last = member.rounds.filter(round=round.previous_id).first()
        if last and last.homework:
            file_begun(member=member, round=round, homework=last.homework)


def _is_in_room_of(circle: str, round: Round) -> bool:
    return bool(round.room_code) and Room.objects.filter(pk=round.room_code, circle=circle).exists()


def _file(member: Member, player_id: int | None, round: Round) -> None:
    is_played_out = bool(round.result or round.ending == Ending.DECIDED) and round.own_moves > 0
    state = {"is_recent": is_played_out, "finished_at": round.changed_at}
    member.rounds.update_or_create(round=round, defaults=_seat(player_id, round) | state)
    recent = member.rounds.filter(is_recent=True).order_by("-finished_at", "-pk")
    if older := list(recent.values_list("pk", flat=True)[RECENT:]):
        ClubRound.objects.filter(pk__in=older).update(is_recent=False)


def _seat(player_id: int | None, round: Round) -> dict[str, Any]:
    return {"side": round.sides_of(player_id)[0], "format": round.format}
