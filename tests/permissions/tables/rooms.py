ROUTES = """
GET  /rooms/new/                                ++++++
POST /rooms/new/                                ---+++
GET  /rooms/join/                               ++++++
POST /rooms/join/                               ++++++
GET  /r/{room}/                                 ++++++
GET  /r/{room}/qr.svg                           ++++++
GET  /r/{room}/seat.svg                         ------
POST /r/{room}/seat/                            ---++-
GET  /r/{room}/seat/wrong/                      ---++-
GET  /turn-mail/forged/                         ------
"""
PLACES = {}
