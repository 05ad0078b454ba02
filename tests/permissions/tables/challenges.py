from rooms.challenges import posting
from rooms.models import Room
from tests.support.contests import account, beat, terms


def _direct(owner):
    """To the other player of the owner's room."""
    other = Room.objects.get(host=owner).guest
    return posting.post(poster=owner, terms=terms(), opponent_id=other.pk).pk


def _rated_player(owner):
    beat(owner, account("Rival"))
    return owner.pk


ROUTES = """
GET  /play/                                     ++++++
POST /play/                                     ---+++
GET  /play/invitations/                         ++++++
GET  /news/                                     ++++++
GET  /play/{challenge}/                         ++++++
GET  /play/{direct_challenge}/                  LL-++-
POST /play/{rated_challenge}/accept/            ----+-
POST /play/{direct_challenge}/accept/           ----+-
POST /play/{direct_challenge}/decline/          ----+-
POST /play/{challenge}/decline/                 ------
POST /play/{challenge}/withdraw/                ---+++
GET  /players/blocked/                          ++++++
POST /players/{unrated_player}/block/           ----+-
POST /players/{rated_player}/block/             +++-++
POST /players/{rated_player}/unblock/           ++++++
GET  /rounds/{room_round}/players/              ++++++
GET  /leaderboard/                              ++++++
GET  /players/{rated_player}/                   ++++++
GET  /players/{unrated_player}/                 ---++-
GET  /players/me/                               LL++++
POST /players/me/visibility/                    LL++++
"""
# Staff come last: by then a rated challenge is taken, and a withdrawal has nothing left to refuse.
PLACES = {
    "challenge": lambda owner: posting.post(poster=owner, terms=terms()).pk,
    "rated_challenge": lambda owner: posting.post(poster=owner, terms=terms(is_rated=True)).pk,
    "direct_challenge": _direct,
    "rated_player": _rated_player,
    "unrated_player": lambda owner: owner.pk,
}
