from tests.support.imports import imported

ROUTES = """
GET  /review/{round}/                           ++++++
GET  /review/{room_round}/                      ------
POST /review/{round}/progress/                  ++++++
POST /review/{room_round}/retry/0/              ------
POST /analysis/line/                            ++++++
POST /analysis/review/?moves=4453               ------
POST /analysis/review/many/                     ------
GET  /review/{imported}/                        ++++++
GET  /review/{imported}/delete/                 ---+--
POST /review/{imported}/delete/                 ---+--
POST /review/{round}/delete/                    ------
"""
PLACES = {"imported": lambda owner: imported(owner, "4453").pk}
