from accounts.models import Player
from clubs.models import Club, Homework
from engine.rules.position import Side
from studies.models import Performance
from tests.support.clubs import add_account, add_member, make_club
from tests.support.homework import BLACK_WINS, played


def club(owner):
    """The other player is one of its members."""
    if not Club.objects.exists():
        add_account(make_club(owner), Player.objects.get(user__email="other@example.org"))
    return Club.objects.get()


def homework(owner, **state):
    return Homework.objects.create(club=club(owner), kind="puzzles", **state).pk


def mistake(owner):
    member = add_member(club(owner), "Ada")
    found = [{"ply": 7, "kind": "missed_block"}]
    Performance.objects.create(round=played(member, BLACK_WINS), side=Side.WHITE, mistakes=found)
    return member.rounds.get().pk


ROUTES = """
GET  /c/{homework_club}/homework/                           ---++-
GET  /c/{homework_club}/homework/new/studies/               ---+--
GET  /c/{homework_club}/homework/new/position/              ---+--
POST /c/{homework_club}/homework/{homework}/start/          ----+-
POST /c/{homework_club}/homework/{homework}/put-away/       ---+--
POST /c/{homework_club}/homework/{old_homework}/bring-back/ ---+--
POST /c/{homework_club}/homework/{old_homework}/delete/     ---+--
GET  /c/{homework_club}/progress/                           ---+--
POST /c/{homework_club}/progress/catch-up/                  ---+--
GET  /c/{homework_club}/progress/{mistake}/7/               ---+--
"""
PLACES = {
    "homework_club": lambda owner: club(owner).code,
    "homework": homework,
    "old_homework": lambda owner: homework(owner, is_put_away=True),
    "mistake": mistake,
}
