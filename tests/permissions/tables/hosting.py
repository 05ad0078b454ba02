ROUTES = """
GET  /healthz                                   ++++++
GET  /readyz                                    ++++++
GET  /metrics                                   -----+
GET  /first-admin/guess/                        ------
POST /first-admin/guess/                        ------
GET  /favicon.ico                               ++++++
"""
PLACES = {}
