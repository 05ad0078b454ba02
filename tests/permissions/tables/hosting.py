ROUTES = """
GET  /healthz                                   ++++++
GET  /readyz                                    ++++++
GET  /metrics                                   -----+
GET  /first-admin/guess/                        ------
POST /first-admin/guess/                        ------
GET  /admin/backup/                             LL---+
GET  /admin/test-mail/                          LL---+
GET  /favicon.ico                               ++++++
"""
PLACES = {}
