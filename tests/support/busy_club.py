"""A club of any size with a term behind it, written straight into the database."""

from collections import Counter
from datetime import timedelta
from random import Random

from django.utils import timezone

from accounts.models import Player, User
from clubs.homework.rounds import RECENT
from clubs.models import Club, ClubRound, Homework, Member, Tick
from computer.models import LevelResult
from engine.rules.position import Side
from events.models import Entrant, Event, Pairing, System
from games.models import Ending, Kind, Round
from studies.models import Performance
from studies.progress.habits import REMEDIES
from tests.support.clubs import make_club

EVENTS = 10
_ACCOUNTS_ONE_IN = 10
_MOVES = ["a1", "b1"] * 3 + ["a1"]


def busy_club(coach: Player, *, members: int, boards: int, against_computer: int) -> Club:
    """Each member has played `boards` boards in each event. Every round has been reviewed."""
    club, rng = make_club(coach), Random(members)
    everyone = _members(club, members)
    _homework(club, everyone, rng)
    seats: list[tuple[Member, Member | None]] = []
    for week in range(EVENTS):
        seats += _event(club, everyone, week, boards, rng)
    seats += [(member, None) for member in everyone for _ in range(against_computer)]
    rng.shuffle(seats)
    _rounds(club, seats, rng)
    return club


def _members(club: Club, count: int) -> list[Member]:
    users = User.objects.bulk_create(
        User(email=f"{club.code}{number}@example.org", name=f"Account {number}")
        for number in range(count // _ACCOUNTS_ONE_IN)
    )
    cards = (Player(guest_name=f"Card {n}", circle=club.code) for n in range(count - len(users)))
    players = Player.objects.bulk_create([*(Player(user=user) for user in users), *cards])
    seen_at = timezone.now() - timedelta(days=3)
    return Member.objects.bulk_create(
        Member(club=club, player=player, seen_at=seen_at) for player in players
    )


def _homework(club: Club, members: list[Member], rng: Random) -> None:
    tasks = Homework.objects.bulk_create(
        [
            Homework(club=club, kind="studies", study_slugs=["support", "forks"], goal=2),
            Homework(club=club, kind="puzzles", theme="block", goal=5),
            Homework(club=club, kind="level", format=club.format, level=4),
            Homework(club=club, kind="position", format=club.format, level=12, moves=["d1"]),
        ]
    )
    Tick.objects.bulk_create(
        Tick(homework=homework, member=member, item=str(item))
        for homework in tasks
        for member in members
        for item in range(rng.randint(0, homework.goal))
    )


def _event(
    club: Club, members: list[Member], week: int, boards: int, rng: Random
) -> list[tuple[Member, Member]]:
    event = Event.objects.create(
        code=f"{club.code[:5]}{week}",
        name=f"Week {week + 1}",
        circle=club.code,
        format=club.format,
        system=System.ARENA,
        minutes=45,
        heats=0,
        status=Event.Status.OVER,
        ending=Event.Ending.TIME_UP,
        started_at=timezone.now() - timedelta(weeks=EVENTS - week),
    )
    entrants = Entrant.objects.bulk_create(
        Entrant(event=event, player=each.player, name=each.name, state=Entrant.State.PLAYING)
        for each in members
    )
    pairs = []
    for _ in range(boards):
        order = rng.sample(range(len(members)), len(members))
        pairs += zip(order[::2], order[1::2], strict=False)
    Pairing.objects.bulk_create(
        Pairing(
            event=event,
            heat=0,
            number=number,
            white=entrants[white],
            black=entrants[black],
            result=Side.WHITE,
            decision=Pairing.Decision.PLAYED,
        )
        for number, (white, black) in enumerate(pairs)
    )
    return [(members[white], members[black]) for white, black in pairs]


def _rounds(club: Club, seats: list[tuple[Member, Member | None]], rng: Random) -> None:
    """`seats` are latest first, with None for the computer."""
    rounds, filed, noted, levels = [], [], [], []
    played: Counter[int] = Counter()
    for age, (white, black) in enumerate(seats):
        at, level = timezone.now() - timedelta(minutes=age), None if black else rng.randint(1, 12)
        round = Round(
            format=club.format,
            gravity="down",
            kind=Kind.ROOM if black else Kind.COMPUTER,
            white_id=white.player_id,
            black_id=black and black.player_id,
            moves=_MOVES,
            result=Side.WHITE,
            ending=Ending.LINE,
            started_at=at,
            changed_at=at,
        )
        rounds.append(round)
        if level:
            placing = {"opponent_level": level, "points": 1, "level_before": level, "level": level}
            levels.append(
                LevelResult(player=white.player, format=club.format, round=round, at=at, **placing)
            )
        for side, member in zip(Side, (white, black), strict=True):
            if member is None:
                continue
            played[member.pk] += 1
            state = {"finished_at": at, "is_recent": played[member.pk] <= RECENT, "level": level}
            filed.append(
                ClubRound(member=member, round=round, side=side, format=club.format, **state)
            )
            mistakes = [{"ply": ply, "kind": rng.choice(list(REMEDIES))} for ply in (4, 6)]
            noted.append(
                Performance(round=round, side=side, accuracy=rng.randint(40, 99), mistakes=mistakes)
            )
    for rows in (rounds, filed, noted, levels):
        if rows:
            type(rows[0]).objects.bulk_create(rows)
