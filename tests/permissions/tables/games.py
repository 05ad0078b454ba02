from computer.models import Learner
from tests.support.people import WHITE_WINS, play, start_round

ROUTES = """
GET  /                                          ++++++
GET  /site.webmanifest                          ++++++
GET  /offline/de/                               ++++++
GET  /rules/                                    ++++++
POST /preferences/                              ++++++
POST /four-in-a-row/                            ++++++
POST /games/8x7-4-left/                         ++++++
POST /games/8x7-4-left/preferences/             ++++++
POST /games/8x7-4-left/forget/                  ++++++
POST /games/8x7-4-left/unsave/                  ++++++
GET  /games/8x7-4-left/picture.png              ++++++
POST /games/8x7-4-left/test/                    ++++++
POST /games/8x7-4-left/practise/                ++++++
GET  /games/8x7-4-left/watch/                   ++++++
GET  /games/8x7-4-left/watch/1/                 ++++++
POST /games/8x7-4-left/watch/1/moves/           ++++++
GET  /rounds/{round}/picture.png                ++++++
GET  /more-games/                               ++++++
GET  /more-games/describe/                      ++++++
GET  /my-games/                                 ++++++
GET  /rounds/{round}/                           ++++++
POST /rounds/{round}/again/                     ---+--
POST /rounds/{room_round}/again/                ------
GET  /rounds/{round}/replay/                    ++++++
GET  /rounds/{round}/export.txt                 ++++++
GET  /rounds/{round}/export.json                ++++++
GET  /rounds/{round}/export.sgf                 ------
GET  /admin/games/round/{round}/change/         LL---+
GET  /admin/password_change/                    LL++++
GET  /admin/games/round/export.json             LL---+
GET  /admin/computer/learner/{learner}/change/     LL---+
"""
PLACES = {
    "round": lambda owner: play(start_round(owner), WHITE_WINS).pk,
    "learner": lambda owner: Learner.objects.create(format="3x3-3-off").pk,
}
