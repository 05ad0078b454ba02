from studies.puzzles import all_puzzles

ROUTES = """
GET  /studies/                                  ++++++
GET  /studies/forks/                            ++++++
GET  /studies/forks/1/?square=a1                ++++++
GET  /puzzles/                                  ++++++
GET  /puzzles/daily/                            ++++++
GET  /puzzles/next/                             ++++++
GET  /puzzles/{puzzle}/                         ++++++
POST /puzzles/{puzzle}/attempt/                 ++++++
"""
PLACES = {"puzzle": lambda owner: next(iter(all_puzzles()))}
