ROUTES = """
GET  /review/{round}/                           ++++++
GET  /review/{room_round}/                      ------
POST /review/{round}/progress/                  ++++++
"""
PLACES = {}
