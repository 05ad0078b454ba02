ROUTES = """
GET  /healthz                                   ++++++
GET  /readyz                                    ++++++
GET  /metrics                                   -----+
GET  /favicon.ico                               ++++++
"""
PLACES = {}
