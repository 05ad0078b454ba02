from studies.models import OwnPuzzle, Performance
from studies.puzzles.shipped import all_puzzles
from tests.support.people import WHITE_WINS, play, start_round

ROUTES = """
GET  /progress/                                 ++++++
POST /progress/catch-up/                        ++++++
GET  /studies/                                  ++++++
GET  /studies/forks/                            ++++++
GET  /studies/forks/1/?square=a1                ++++++
POST /studies/forks/finish/                     ++++++
GET  /puzzles/                                  ++++++
GET  /puzzles/daily/                            ++++++
GET  /puzzles/next/                             ++++++
GET  /puzzles/mine/                             ++++++
GET  /puzzles/mine/{own_puzzle}/                ---+--
POST /puzzles/mine/{own_puzzle}/attempt/        ---+--
GET  /puzzles/{puzzle}/                         ++++++
POST /puzzles/{puzzle}/attempt/                 ++++++
"""


def own_puzzle(owner):
    round = play(start_round(owner), WHITE_WINS)
    performance = Performance.objects.create(round=round, side="black")
    return OwnPuzzle.objects.create(performance=performance, ply=5, goal="block", answers=["a4"]).pk


PLACES = {"puzzle": lambda owner: next(iter(all_puzzles())), "own_puzzle": own_puzzle}
