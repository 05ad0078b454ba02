"""How selective the search is. `benchmarks/tune_search.py` fits these numbers by self-play.

Depths are in plies. A move's *gap* is how far its policy score lies below the best move's, in
natural logarithms of odds. A position's *doubt* is how far its estimate expects to be from what
a search would find.
"""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Tuning:
    # A move is left out if its gap, or its rank in the order, is above these.
    gap_allowed: float = 2.5
    gap_a_ply: float = 0.7
    rank_allowed: float = 3.0
    rank_a_ply: float = 2.0
    # The others are searched less deeply, the later they come.
    gap_reduction: float = 0.35
    rank_reduction: float = 0.4
    # What a ply costs when the mover must answer an open three, and when it must block a threat.
    defence_cost: float = 0.6
    block_cost: float = 0.0
    # An estimate ends the search if it is so many doubts above what is needed, or below.
    lead_doubts: float = 0.5
    lead_doubts_a_ply: float = 0.6
    lag_doubts: float = 2.0
    lag_doubts_a_ply: float = 1.5
    # Added to the policy score of moves that have refuted others.
    killer_bonus: float = 1.0
    history_bonus: float = 1.0
    # In doubts: how far random gravity's other directions are expected to lie from the score that
    # is needed, and how far the best move's score is expected to lie from its last.
    luck_doubts: float = 1.0
    window_doubts: float = 0.5
    root_plies: float = 2.0  # the root is as unselective as a position so much deeper
    forcing_moves: float = 16.0  # tried in each search for a sequence of threats
