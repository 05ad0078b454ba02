ROUTES = """
GET  /rounds/{round}/level/                     ---+--
GET  /rounds/{room_round}/level/                ------
POST /games/8x7-4-left/openings/                ++++++
"""
PLACES = {}
