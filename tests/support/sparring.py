from itertools import islice
from random import Random

from engine.learning.duel import openings, quick_player
from engine.opponent.sparring import MatchTally, play_pair


def score_in_matches(first, second, count):
    """Between two models, where None is the plain search."""
    tally, players = MatchTally(), (quick_player(first), quick_player(second))
    for opening in islice(openings(first.format, Random(1)), count):
        play_pair(opening, *players, tally)
    return tally.score
