"""How selective the search is. `benchmarks/tune_search.py` fits these numbers by self-play.

Depths are in plies. A move's *gap* is how far its policy score lies below the best move's, in
natural logarithms of odds. A position's *doubt* is how far its estimate expects to be from what
a search would find.
"""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Tuning:
    # A move is left out if its gap, or its rank in the order, is above these.
    gap_allowed: float = 2.16
    gap_a_ply: float = 0.78
    rank_allowed: float = 1.44
    rank_a_ply: float = 1.4
    # The others are searched less deeply, the later they come.
    gap_reduction: float = 0.61
    rank_reduction: float = 0.63
    # What a ply costs when the mover must answer an open three, and when it must block a threat.
    defence_cost: float = 0.48
    block_cost: float = 0.12
    # An estimate ends the search if it is so many doubts above what is needed, or below.
    lead_doubts: float = 0.42
    lead_doubts_a_ply: float = 0.76
    lag_doubts: float = 3.04
    lag_doubts_a_ply: float = 1.09
    # Added to the policy score of moves that have refuted others.
    killer_bonus: float = 0.86
    history_bonus: float = 1.96
    # In doubts: how far random gravity's other directions are expected to lie from the score that
    # is needed, and how far the best move's score is expected to lie from its last.
    luck_doubts: float = 1.02
    window_doubts: float = 0.52
    root_plies: float = 2.36  # the root is as unselective as a position so much deeper
    forcing_moves: float = 18.51  # tried in each search for a sequence of threats
