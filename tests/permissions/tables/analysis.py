ROUTES = """
GET  /analysis/                                 ++++++
GET  /analysis/position/                        ++++++
POST /analysis/values/                          ++++++
POST /analysis/play/                            ++++++
GET  /analysis/export.txt                       ++++++
GET  /analysis/export.json                      ++++++
"""
PLACES = {}
