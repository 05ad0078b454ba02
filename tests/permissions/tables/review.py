ROUTES = """
GET  /review/{round}/                           ++++++
GET  /review/{room_round}/                      ------
POST /review/{round}/progress/                  ++++++
POST /review/{room_round}/retry/0/              ------
"""
PLACES = {}
