# No cookie makes a bot. What a token may reach is tested in tests/accounts/test_bots.py.
ROUTES = """
GET  /api/me/                                   ------
GET  /api/openapi.json                          ++++++
"""
PLACES = {}
