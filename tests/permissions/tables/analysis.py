ROUTES = """
GET  /analysis/                                 ++++++
GET  /analysis/editor/                          ++++++
GET  /analysis/position/                        ++++++
POST /analysis/values/                          ++++++
POST /analysis/play/                            ++++++
GET  /analysis/export.txt                       ++++++
GET  /analysis/export.json                      ++++++
GET  /analysis/export.sgf?format=15x15-5-off    ++++++
"""
PLACES = {}
