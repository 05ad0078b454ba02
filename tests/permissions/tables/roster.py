from clubs.models import Club
from tests.support.clubs import add_member, make_club


def club(owner):
    return Club.objects.filter(coaches__player=owner).first() or make_club(owner)


ROUTES = """
GET  /clubs/                                    ++++++
GET  /clubs/new/                                ++++++
POST /clubs/new/                                ---+++
GET  /card/                                     ++++++
POST /card/                                     ------
GET  /card/mine/                                ++++++
POST /card/hand-over/                           ++++++
GET  /c/{roster}/members/                       ---+--
POST /c/{roster}/members/                       ---+--
GET  /c/{roster}/members/{listed}/              ---+--
POST /c/{roster}/members/{listed}/              ---+--
GET  /c/{roster}/members/{listed}/export.json   ---+--
GET  /c/{roster}/members/{listed}/remove/       ---+--
POST /c/{roster}/members/{listed}/remove/       ---+--
GET  /c/{roster}/cards/                         ---+--
POST /c/{roster}/cards/                         ---+--
GET  /c/{roster}/settings/                      ---+--
POST /c/{roster}/settings/                      ---+--
POST /c/{roster}/coaches/                       ---+--
POST /c/{roster}/coaches/1/remove/              ---+--
POST /c/{roster}/invitation/                    ---+--
GET  /c/{roster}/join/{club_key}/               ++++++
POST /c/{roster}/join/{club_key}/               ---+++
GET  /c/{roster}/join/wrong/                    ------
GET  /c/{roster}/leave/                         ---+--
GET  /c/{roster}/delete/                        ---+--
POST /c/{roster}/delete/                        ---+--
GET  /admin/clubs/club/{roster}/change/         LL---+
"""
PLACES = {
    "roster": lambda owner: club(owner).code,
    "listed": lambda owner: add_member(club(owner), "Ada").pk,
    "club_key": lambda owner: club(owner).invitation,
}
