from clubs.models import Club
from tests.support.clubs import add_member, make_club
from tests.support.events import make_event


def club(owner):
    return Club.objects.first() or make_club(owner)


def clubmate(owner):
    member = add_member(club(owner), "Ada")
    member.seen_at = member.joined_at
    member.save()
    return member.player_id


ROUTES = """
GET  /c/{term_club}/                            ---+--
POST /c/{term_club}/challenge/{clubmate}/       ---+--
GET  /c/{term_club}/table/                      ---+--
GET  /c/{term_club}/table/1/                    ---+--
POST /c/{term_club}/table/1/                    ---+--
GET  /c/{term_club}/table/1.csv                 ---+--
POST /c/{term_club}/table/1/next/               ---+--
GET  /events/new/?circle={term_club}            ---+--
POST /events/new/?circle={term_club}            ---+--
GET  /e/{club_event}/                           ---+--
POST /e/{club_event}/                           ---+--
"""
PLACES = {
    "term_club": lambda owner: club(owner).code,
    "clubmate": clubmate,
    "club_event": lambda owner: make_event(owner, circle=club(owner).code).code,
}
