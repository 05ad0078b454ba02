ROUTES = """
GET  /rounds/{round}/level/                     ---+--
GET  /rounds/{room_round}/level/                ------
"""
PLACES = {}
