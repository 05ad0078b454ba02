ROUTES = """
GET  /words/de.0.js                             ++++++
POST /language/                                 ------
"""
PLACES = {}
