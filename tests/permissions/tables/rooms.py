ROUTES = """
GET  /rooms/new/                                ++++++
POST /rooms/new/                                ---+++
GET  /rooms/join/                               ++++++
GET  /r/{room}/                                 ++++++
GET  /r/{room}/qr.svg                           ++++++
"""
PLACES = {}
