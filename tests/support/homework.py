"""Setting homework through its forms, and doing it as a member would."""

from clubs.homework.sheet import work_of
from engine.coaching import solutions
from engine.rules.formats import Format
from engine.rules.notation import read_position
from games.play import local, rounds
from games.values.terms import Opening, Terms
from tests.support.people import client_of, play

SMALL = "5x4-4-down"  # every move is proved at once
WHITE_WINS, BLACK_WINS = "a1 b1 a1 b1 a1 b1 a1", "a1 c1 a1 c1 b1 c1 e1 c1"


def send(club, kind, **fields):
    return client_of(club.coaches.first().player).post(
        f"/c/{club.code}/homework/new/{kind}/", fields
    )


def set_homework(club, kind, **fields):
    answer = send(club, kind, **fields)
    assert answer.status_code == 302, answer.context["form"].errors
    return club.homework.last()


def start(client, homework):
    return client.post(f"/c/{homework.club_id}/homework/{homework.pk}/start/")


def started_round(client, homework):
    return rounds.find(start(client, homework).url.split("/")[2])


def ticks(member, homework):
    return next(each.ticks for each in work_of(member.player) if each.homework == homework)


def own_round(member, level=3, side="white", format=SMALL, given="", opponent="computer"):
    """Begun from the game's own page."""
    position = read_position(Format.parse(format), given)
    terms = Terms(position.format, opening=Opening.of(position))
    return local.start(
        player=member.player, terms=terms, opponent=opponent, strength=str(level), side=side
    )


def played(member, moves, **options):
    return play(own_round(member, **options), moves)


def solve(client, puzzle, **extra):
    ending = next(solutions.ends(puzzle.position, puzzle.solution))
    moves = " ".join(ending.landed[puzzle.position.ply :: 2])
    return try_puzzle(client, puzzle, moves=moves, **extra)["text"]


def try_puzzle(client, puzzle, **fields):
    accept = {"Accept": "application/json"}
    return client.post(f"/puzzles/{puzzle.id}/attempt/", fields, headers=accept).json()
